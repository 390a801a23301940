"""Saving a report never loses what was in the file."""

import errno
import os
from pathlib import Path

import docx
import numpy as np
import pytest

from konverty import evaluate


def report_of(model):
    return evaluate(np.arange(20), {model: np.arange(20) * 1.1}, metrics="mae", repeats=100)


def model_in(file):
    return docx.Document(file).tables[0].cell(1, 0).text


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return report_of("перша").save(tmp_path_factory.mktemp("saved") / "звіт.docx").read_bytes()


@pytest.fixture
def file(first, tmp_path):
    (tmp_path / "звіт.docx").write_bytes(first)
    return tmp_path / "звіт.docx"


def test_our_untouched_report_is_replaced_in_silence(file, capsys):
    assert report_of("друга").save(file) == file
    assert model_in(file) == "друга" and list(file.parent.iterdir()) == [file]
    assert capsys.readouterr().out == ""


def add_text(file):
    document = docx.Document(file)
    document.add_paragraph("Мій висновок.")
    document.save(file)


def change_only_a_style(file):
    document = docx.Document(file)
    document.styles["Normal"].font.name = "Arial"
    document.save(file)


def put_another_document(file):
    docx.Document().save(file)


def put_no_document(file):
    file.write_text("чернетка", encoding="utf-8")


@pytest.mark.parametrize(
    "edit", [add_text, change_only_a_style, put_another_document, put_no_document]
)
def test_any_other_file_is_kept_and_reruns_share_one_sibling(file, edit, capsys):
    edit(file)
    edited, sibling = file.read_bytes(), file.with_name("звіт (2).docx")
    for model in ("друга", "третя"):
        assert report_of(model).save(file) == sibling and model_in(sibling) == model
        assert "звіт (2).docx" in capsys.readouterr().out
    assert file.read_bytes() == edited and len(files_in(file.parent)) == 2


@pytest.mark.parametrize(
    ("owner", "step", "code"), [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EACCES)]
)
def test_a_full_disk_or_a_locked_file_leaves_all_as_it_was(file, monkeypatch, owner, step, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    before = files_in(file.parent)
    monkeypatch.setattr(owner, step, fail)
    with pytest.raises(OSError, match=r"^Не вдалося зберегти .*звіт\.docx.*Закрий"):
        report_of("друга").save(file)
    assert files_in(file.parent) == before
