{# The text with a space before each match. Engines differ in how a replacement refers to the match. #}
{% macro space_before(text, pattern) %}{{ adapter.dispatch('space_before', 'trailcast')(text, pattern) }}{% endmacro %}
{% macro default__space_before(text, pattern) %}{{ trailcast.replace_all(text, pattern, ' \\0') }}{% endmacro %}

{% macro space_around(text, pattern) %}{{ adapter.dispatch('space_around', 'trailcast')(text, pattern) }}{% endmacro %}
{% macro default__space_around(text, pattern) %}{{ trailcast.replace_all(text, pattern, ' \\0 ') }}{% endmacro %}
