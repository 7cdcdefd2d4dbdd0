"""The lab's pages and charts are Jinja templates, in which all text is escaped."""

import jinja2
from markupsafe import Markup

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("sobremesa.lab"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def rendered(template: str, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(template).render(values))
