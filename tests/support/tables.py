"""Write a table in each format that read_table opens, and read it back as plain lists."""

import io
import warnings
from datetime import datetime
from xml.etree.ElementTree import Element, SubElement, register_namespace, tostring
from zipfile import ZipFile

import openpyxl
import pandas as pd
import xlwt

from konverty import ReadWarning, read_table

ODF = {x: f"urn:oasis:names:tc:opendocument:xmlns:{x}:1.0" for x in ("office", "table", "text")}


def read(source, **arguments):
    """The columns as lists with None for gaps, and what the reader was told."""
    if isinstance(source, str | bytes):
        source = io.BytesIO(source.encode() if isinstance(source, str) else source)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", ReadWarning)
        table = read_table(source, **arguments)
    assert len(caught) <= 1
    assert list(table.index) == list(range(len(table)))
    lists = {name: [None if pd.isna(x) else x for x in table[name]] for name in table}
    return lists, "".join(str(warning.message) for warning in caught)


def column(kind, cells, **arguments):
    text = "n;x\n" + "".join(f"7;{cell}\n" for cell in cells)
    table, told = read(text, **{kind: "x"}, **arguments)
    return table["x"], told


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def book_of(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def workbook(**sheets):
    return saved(book_of(**sheets))


def xlsx(rows, merged=()):
    """A merged range is (top, left, height, width), counted from zero."""
    book = book_of(Дані=rows)
    for top, left, height, width in merged:
        book.active.merge_cells(None, top + 1, left + 1, top + height, left + width)
    return saved(book)


def xls(rows, merged=()):
    book, day = xlwt.Workbook(), xlwt.easyxf(num_format_str="DD.MM.YYYY")
    sheet = book.add_sheet("Дані", cell_overwrite_ok=True)
    for line, row in enumerate(rows):
        for place, cell in enumerate(row):
            sheet.write(line, place, cell, *[day] * isinstance(cell, datetime))
    for top, left, height, width in merged:
        sheet.merge(top, top + height - 1, left, left + width - 1)
    return saved(book)


def ods(rows, merged=()):
    for prefix, address in ODF.items():
        register_namespace(prefix, address)
    office, table, text = (f"{{{address}}}" for address in ODF.values())
    document = Element(f"{office}document-content")
    body = SubElement(SubElement(document, f"{office}body"), f"{office}spreadsheet")
    sheet = SubElement(body, f"{table}table", {f"{table}name": "Дані"})
    spans = {(top, left): size for top, left, *size in merged}
    for line, row in enumerate(rows):
        parent = SubElement(sheet, f"{table}table-row")
        for place, value in enumerate(row):
            cell = SubElement(parent, f"{table}table-cell")
            for what, size in zip(["rows", "columns"], spans.get((line, place), []), strict=False):
                cell.set(f"{table}number-{what}-spanned", str(size))
            if isinstance(value, str):
                cell.set(f"{office}value-type", "string")
                SubElement(cell, f"{text}p").text = value
            elif value is not None:
                kind = {bool: "boolean", datetime: "date"}.get(type(value))
                cell.set(f"{office}value-type", kind or "float")
                written = value.isoformat() if kind == "date" else str(value).lower()
                cell.set(f"{office}{kind}-value" if kind else f"{office}value", written)
    with ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", tostring(document, encoding="utf-8"))
    return file.getvalue()


WORKBOOKS = [xlsx, xls, ods]
