"""The vars' defaults and presets, read from the macro file that holds them."""

import jinja2

from support.warehouse import PROJECT


def returned_by(macro):
    values = []
    text = (PROJECT / "macros/settings/var_rules.sql").read_text()
    getattr(jinja2.Template(text).make_module({"return": values.append}), macro)()
    return values[0]


DEFAULTS = {name: rule.get("default") for name, rule in returned_by("var_rules").items()}
PRESETS = returned_by("presets")
