#!/usr/bin/env python3
"""Times Touchstone and sqlglot on the queries of a transcript, warm and on one thread.

sqlglot parses, qualifies and annotates types, over the transcript's CREATE TABLE statements. Touchstone is
timed through its pipe, JSON included. A query that sqlglot does not take is left out for both.
"""
import argparse
import itertools
import json
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.annotate_types import annotate_types
from sqlglot.optimizer.qualify import qualify
from sqlglot.schema import MappingSchema

DIALECT = "spark"
SERIAL = itertools.count()


def schema_of(commands: list[str]) -> MappingSchema:
    tables = {}
    for command in commands:
        create = sqlglot.parse_one(command, dialect=DIALECT)
        if isinstance(create, exp.Create) and isinstance(create.this, exp.Schema):
            tables[create.this.this.name] = {column.name: column.kind for column in create.find_all(exp.ColumnDef)}
    return MappingSchema(tables, dialect=DIALECT)


def analyze(sql: str, schema: MappingSchema) -> None:
    query = qualify(sqlglot.parse_one(sql, dialect=DIALECT), schema=schema, dialect=DIALECT)
    annotate_types(query, schema=schema, dialect=DIALECT)


def is_taken(sql: str, schema: MappingSchema) -> bool:
    try:
        analyze(sql, schema)
    except sqlglot.errors.SqlglotError:
        return False
    return True


def time_sqlglot(queries: list[str], schema: MappingSchema) -> float:
    start = time.perf_counter()
    for sql in queries:
        analyze(sql, schema)
    return time.perf_counter() - start


def time_pipe(statements: list[str], pipe: subprocess.Popen) -> float:
    # A comment makes each text a new one.
    requests = "".join(json.dumps({"sql": f"/* {next(SERIAL)} */ {sql}", "plan": False}) + "\n" for sql in statements)
    writer = threading.Thread(target=lambda: (pipe.stdin.write(requests.encode()), pipe.stdin.flush()))
    start = time.perf_counter()
    writer.start()
    lines = [pipe.stdout.readline() for _ in statements]
    seconds = time.perf_counter() - start
    writer.join()
    for sql, line in zip(statements, lines):
        if not {"schema", "command"} & json.loads(line or "{}").keys():
            sys.exit(f"Touchstone did not take: {sql[:100]}")
    return seconds


def best(one_pass: Callable[[], float], seconds: float) -> float:
    end = time.perf_counter() + seconds
    least = one_pass()
    while time.perf_counter() < end:
        least = min(least, one_pass())
    return least


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("transcript", type=Path, help="JSON Lines of one script, with recorded answers")
    parser.add_argument("--seconds", type=float, default=30, help="how long to repeat each one's passes (default: 30)")
    parser.add_argument("--engine", default="./touchstone pipe", help="the command to time (default: %(default)s)")
    args = parser.parse_args()

    entries = [json.loads(line) for line in args.transcript.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    commands = [entry["sql"] for entry in entries if "command" in entry]
    recorded = [entry["sql"] for entry in entries if "schema" in entry]
    schema = schema_of(commands)
    queries = [sql for sql in recorded if is_taken(sql, schema)]
    print(f"sqlglot {sqlglot.__version__} takes {len(queries)} of {len(recorded)} queries")
    if not queries:
        sys.exit("There is nothing to time.")

    with subprocess.Popen(shlex.split(args.engine), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1 << 20) as pipe:
        time_pipe(commands, pipe)
        ours = best(lambda: time_pipe(queries, pipe), args.seconds)
    theirs = best(lambda: time_sqlglot(queries, schema), args.seconds)
    print(f"ms per query: Touchstone {1000 * ours / len(queries):.3f}, sqlglot {1000 * theirs / len(queries):.2f},"
          f" ratio {theirs / ours:.1f}")


if __name__ == "__main__":
    main()
