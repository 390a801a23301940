"""The questions about the columns that say how rows are related: groups, IDs, seeds and folds."""

from konverty.inputs.columns import listing, quote
from reporter import guesses
from reporter.form import Form
from reporter.uploads import Column

ROLES = {
    "group": ("Група", "Чий це рядок: пацієнта, автора, пристрою. Без неї інтервали завузькі."),
    "id": ("Номер обʼєкта", "За ним зіставляємо рядки різних файлів чи запусків."),
    "seed": ("Зерно", "Якщо запуски записано один під одним."),
    "fold": ("Фолд", "Якщо прогнози дала крос-валідація."),
    "subgroup": ("Підгрупа", "Як-от стать чи лікарня: для кожної буде окрема оцінка."),
}
NO_ID = (
    "Обери стовпець, у якому кожен обʼєкт має свій номер. За порядком рядків файли й запуски не "
    "зіставляємо, бо він міг змінитися. Якщо стовпця немає, додай його у файли."
)


def ask_roles(
    free: list[Column], truth: Column | None, has_several_files: bool, form: Form
) -> dict[str, str]:
    """Gives the titles by their roles."""
    section, by_title = form.section("roles"), {column.title: column for column in free}
    likely = {role: guesses.titled(role, free, has_several_files) for role in ("seed", "fold")}
    if needs_id := has_several_files or form.answers.get("seed", likely["seed"]) in by_title:
        likely["id"] = guesses.identifier([x for x in free if x.title not in likely.values()])
    repeating = guesses.repeating(free, by_title.get(likely.get("id", "")))
    likely["group"] = guesses.group(repeating)

    roles = {}
    for role, (label, hint) in ROLES.items():
        titles = [*by_title, truth.title] if truth and role == "subgroup" else by_title
        options = {"": "немає"} | {title: title for title in titles}
        if title := form.one_of(role, label, options, likely.get(role, ""), hint):
            roles[role] = title
        form.note_lost(role)
    if needs_id and "id" not in roles:
        form.fields["id"].fault = NO_ID
    unused = [column.title for column in repeating if column.title not in roles.values()]
    if unused and "group" not in roles and "group" not in form.answers:
        form.fields["group"].note = (
            f"Значення повторюються в таких стовпцях: {listing(unused)}. Якщо один із них каже, "
            "чий це рядок, обери його."
        )
    told = ", ".join(f"{ROLES[role][0].lower()} — {quote(x)}" for role, x in roles.items())
    section.fold = f"Інші стовпці: {told}" if told else "Є кілька рядків на людину, фолди, зерна?"
    return roles
