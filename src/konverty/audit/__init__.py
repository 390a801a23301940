"""Пошук витоків у готовому розбитті: за позиціями рядків або в окремих таблицях."""

from konverty.audit.checks import Finding
from konverty.audit.positions import audit_split

__all__ = ["Finding", "audit_split"]
