"""A Word file that an example saves is a part of its record."""

REPORT = """\
import docx

line = "Версії: konverty 1.2.0, numpy 2.0.0"
document = docx.Document()
document.add_table(1, 1).cell(0, 0).text = "0,875"
document.add_paragraph(line)
document.save("звіт.docx")
print(line)
"""


def test_a_document_is_compared_by_its_text_less_the_versions(tiny):
    tiny.write("examples/demo/report.py", REPORT)
    tiny.append("docs/index.md", "{{ example demo/report }}")
    tiny.run("update", "demo/report")
    edits = [("0,875", "0,876"), ("document.save", "len"), ("1.2.0", "1.3.0"), ("2.0.0", "2 і 7")]
    changed, gone, newer, more = tiny.reports("check", "demo/report", edits).values()
    assert "document.docx changed" in changed and "+0,876" in changed
    assert "-0,875" in gone
    assert newer == "" and "printed output changed" in more


def test_other_versions_alone_rewrite_no_record(tiny):
    tiny.write("examples/demo/report.py", REPORT)
    tiny.run("update", "demo/report")
    before = tiny.records()
    tiny.edit("examples/demo/report.py", "1.2.0, numpy 2.0.0", "1.3.0+h0a1b2c3d, numpy 2.1.0")
    tiny.run("update", "demo/report")
    assert tiny.records() == before
