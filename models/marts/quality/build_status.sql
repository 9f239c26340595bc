-- One row per warehouse. The hooks in macros/run rewrite it as a run starts and when it ends complete.
{{ config(tags=['published']) }}

{{ build_status_row() }}
