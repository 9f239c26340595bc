-- One row per list of GA4 parameters, with the page that it names.
{%- set texts = [
    '[{"key": "a", "value": {"int_value": 1}}, {"key": "page_location", "value": {"string_value": "a.example"}}]',
    '[]', 'not JSON'
] %}

with texts as (
    {{ text_rows(texts, 'given') }}
)

select
    given,
    {{ adapter.dispatch('listed_text', 'trailcast')({'sql': 'given', 'type': 'text'}, ['page_location']) }} as url
from texts
