# A table in one file serves the others, so the hook checks whole folders, not the changed files.
# It always runs, since pre-commit does not count a deleted file as a changed one.
- id: touchstone
  name: Check Spark SQL with Touchstone
  entry: touchstone check
  language: script
  args: [.]
  always_run: true
  pass_filenames: false
