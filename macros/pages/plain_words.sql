{#
    A text as lower-case words with no accents and one space between them, so that spellings of a word compare equal.
    Chinese characters, hiragana and hangul each count as a word, since nothing shows where theirs end.
#}
{% macro plain_words(text) -%}
    {%- set bare = "replace(translate(" ~ trailcast.lower_text(text)
        ~ ", 'áàâãäåąçćčéèêëęěğíìîïıłñńóòôõöøřśşšúùûüýÿźżžёйأإآةى'"
        ~ ", 'aaaaaaaccceeeeeegiiiiilnnoooooorsssuuuuyyzzzеиاااهي'), 'ß', 'ss')" -%}
    {%- set unmarked = trailcast.replace_all(bare, '\\p{M}', '') -%}
    {%- set spaced = trailcast.space_around(unmarked, '[\\x{3041}-\\x{309f}\\x{3400}-\\x{9fff}\\x{ac00}-\\x{d7af}]') -%}
    trim({{ trailcast.replace_all(spaced, '[^\\p{L}]+', ' ') }})
{%- endmacro %}
