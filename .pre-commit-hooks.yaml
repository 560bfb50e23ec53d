# A table in one file serves the others, so the hook checks whole folders, not the changed files.
- id: touchstone
  name: Check Spark SQL with Touchstone
  entry: touchstone check
  language: script
  args: [.]
  files: (?i)\.(sql|ddl|hql|json)$
  pass_filenames: false
