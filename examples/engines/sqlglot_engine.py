#!/usr/bin/env python3
"""sqlglot's translation from Spark to DuckDB as an engine under test. It needs sqlglot and duckdb.

    ./touchstone conform --engine "exec:python3 examples/engines/sqlglot_engine.py"

A statement that sqlglot says it cannot translate, or whose translation DuckDB rejects, is skipped: nobody
would be misled by it. What is left are translations that run, and give other rows. Each answer's note
holds the translation.
"""
import decimal
import json
import logging
import re
import sys

import duckdb
import sqlglot
from sqlglot import exp

TIME_ZONE = re.compile(r"\s*SET\s+spark\.sql\.session\.timeZone\s*=\s*([\w/+:-]+)\s*$", re.IGNORECASE)
ANSI = re.compile(r"\s*SET\s+spark\.sql\.ansi\.enabled\s*=\s*true\s*$", re.IGNORECASE)
NESTED = ("list", "array", "struct", "map")


class Unsupported(Exception):
    pass


def connect():
    """A database in memory, which can reach no file and load no extension."""
    database = duckdb.connect(config={"threads": 1, "memory_limit": "1GB", "temp_directory": "",
                                      "autoinstall_known_extensions": False})
    database.execute("SET TimeZone = 'UTC'; SET enable_external_access = false")
    return database


def translate(sql):
    tree = sqlglot.parse_one(sql, read="spark")
    if not isinstance(tree, (exp.Query, exp.Values, exp.Create, exp.Insert, exp.Drop)):
        raise Unsupported("this kind of statement")
    for table_format in list(tree.find_all(exp.FileFormatProperty)):
        table_format.pop()
    text = tree.sql("duckdb", unsupported_level=sqlglot.ErrorLevel.RAISE)
    return text, isinstance(tree, (exp.Query, exp.Values))


def text_of(value, kind):
    """The value as Spark's cast to a string writes it. Numbers are compared by value."""
    if value is None:
        return None
    if kind.id in NESTED:
        parts = [part for _, part in kind.children]

        def show(item, index):
            return "null" if item is None else text_of(item, parts[index])

        if kind.id == "struct":
            fields = value.values() if isinstance(value, dict) else value
            return "{" + ", ".join(show(field, i) for i, field in enumerate(fields)) + "}"
        if kind.id == "map":
            pairs = zip(value["key"], value["value"]) if parts[0].id in NESTED else value.items()
            return "{" + ", ".join(f"{show(key, 0)} -> {show(item, 1)}" for key, item in pairs) + "}"
        return "[" + ", ".join(show(item, 0) for item in value) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}.get(repr(value), repr(value))
    if isinstance(value, decimal.Decimal):
        return format(value, "f")
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, (int, str)) and not kind.id.startswith(("date", "time")):
        return str(value)
    if not hasattr(value, "isoformat"):
        raise Unsupported("an interval, or a date that Python cannot hold")
    text = value.isoformat().replace("T", " ")
    text = re.sub(r"(?<=\d\d:\d\d:\d\d)(\.\d+)?[-+].*", r"\1", text)
    return text.rstrip("0") if "." in text else text


def run(query):
    try:
        rows = query.fetchall()
        return {"rows": [[text_of(cell, kind) for cell, kind in zip(row, query.types)] for row in rows]}
    except duckdb.Error as error:
        return {"runError": {"message": str(error).splitlines()[0]}}
    except (Unsupported, OverflowError, ValueError, TypeError) as error:
        return {"runUnsupported": str(error)}


def answer(database, request):
    if ANSI.match(request["sql"]):
        return {"command": True}
    try:
        if zone := TIME_ZONE.match(request["sql"]):
            database.execute(f"SET TimeZone = '{zone[1]}'")
            return {"command": True}
        sql, is_query = translate(request["sql"])
        if not is_query:
            database.execute(sql)
            return {"command": True}
        query = database.sql(sql)
    except Unsupported as error:
        return {"unsupported": str(error)}
    except duckdb.Error:
        return {"unsupported": "a translation that DuckDB rejects"}
    except Exception:  # sqlglot does not keep to its own exceptions.
        return {"unsupported": "SQL that sqlglot does not translate"}
    return {"schema": [], "note": sql, **(run(query) if request.get("run") else {})}


def main():
    logging.getLogger("sqlglot").setLevel(logging.CRITICAL)
    script, database = None, None
    for line in sys.stdin.buffer:
        request = json.loads(line)
        if database is None or request.get("script") != script:
            script, database = request.get("script"), connect()
        print(json.dumps({"sql": request["sql"], **answer(database, request)}), flush=True)


if __name__ == "__main__":
    main()
