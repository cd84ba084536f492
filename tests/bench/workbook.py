"""openpyxl's side of a race: `write` turns stdin's rows into a workbook, and `read` lists its
categories. Both take the file's name."""
import sys

import openpyxl  # type: ignore[import]

action, path = sys.argv[1:]
if action == "write":
    book = openpyxl.Workbook()
    for line in sys.stdin:
        book.active.append(line.rstrip("\n").split(","))
    book.save(path)
else:
    sheet = openpyxl.load_workbook(path, read_only=True).active
    rows = sheet.iter_rows(min_row=2, values_only=True)
    print(*sorted({row[1] for row in rows}), sep="\n")
