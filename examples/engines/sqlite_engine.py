#!/usr/bin/env python3
"""SQLite as an engine under test: a JSON request a line in, a JSON answer a line out.

    ./touchstone diff examples/engines/script.sql --engine "exec:python3 examples/engines/sqlite_engine.py"

It offers verdicts and rows. It leaves out the schema and error conditions, so those are not compared.
"""
import json
import re
import sqlite3
import sys

QUERY = re.compile(r"[\s(]*(SELECT|WITH|VALUES)\b", re.IGNORECASE)
COMMAND = re.compile(r"\s*(CREATE|INSERT|DROP)\b", re.IGNORECASE)
COMMENTS = re.compile(r"\A(\s*--.*\n)+")


def translate(command):
    """SQLite has no USING clause, and takes STRING for a numeric type."""
    if re.match(r"\s*CREATE\s+TABLE\b", command, re.IGNORECASE):
        command = re.sub(r"(?i)\s+USING\s+\w+(?=\s*$|\s+AS\b)", "", command)
        command = re.sub(r"(?i)\bSTRING\b", "TEXT", command)
    return command


def answer(database, request):
    sql = COMMENTS.sub("", request["sql"])
    try:
        if COMMAND.match(sql):
            database.execute(translate(sql))
            return {"command": True}
        if not QUERY.match(sql):
            return {"unsupported": "this kind of statement"}
        database.execute("EXPLAIN " + sql)
    except sqlite3.Error as error:
        if re.search("syntax error|no such function|unrecognized token", str(error)):
            return {"unsupported": "syntax or a function that SQLite lacks"}
        return {"error": {"message": str(error)}}
    return {"schema": [], **(run(database, sql) if request.get("run") else {})}


def run(database, sql):
    try:
        rows = database.execute(sql).fetchall()
    except sqlite3.Error as error:
        return {"runError": {"message": str(error)}}
    return {"rows": [[None if cell is None else str(cell) for cell in row] for row in rows]}


def main():
    script, database = None, None
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if database is None or request.get("script") != script:
            script, database = request.get("script"), sqlite3.connect(":memory:")
        echo = {"script": script or "", "sql": request["sql"]}
        print(json.dumps({**echo, **answer(database, request)}), flush=True)


if __name__ == "__main__":
    main()
