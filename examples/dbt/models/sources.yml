version: 2
sources:
  - name: desk
    tables:
      - name: loans
