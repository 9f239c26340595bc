-- One row per fact about the build: its data, the periods it chose and every var in force.
{{ config(tags=['published']) }}
{%- set bounds = {
    'first_day_micros': 'log_starts_at', 'split_micros': 'history_ends_at',
    'current_end_micros': 'current_period_ends_at', 'log_end_micros': 'log_ends_at',
} %}

with inputs as (
    select * from {{ ref('stg_inputs') }}
),

periods as (
    select * from {{ ref('int_periods') }}
),

data_facts as (
    select
        'is_synthetic' as name,
        cast(bool_or(is_synthetic) as string) as value
    from inputs
    union all
    select
        input_name as name,
        case when is_derived then 'derived from referrers' when is_present then location else 'absent' end as value
    from inputs
    union all
    select
        'is_one_label' as name,
        cast(is_one_label as string) as value
    from {{ ref('int_label_spread') }}
),

instants as (
    {%- for column, name in bounds.items() %}
        select
            '{{ name }}' as name,
            {{ column }} as micros
        from periods
        {{ 'union all' if not loop.last }}
    {%- endfor %}
    union all
    select
        'as_of_in_force' as name,
        as_of_micros as micros
    from {{ ref('int_as_of') }}
),

vars_in_force as (
    select *
    from (
        values
        {%- for name, rule in var_rules().items() %}
            {%- set value = '(not shown)' if rule.personal and setting(name) else as_typed(setting(name)) %}
            ('{{ name }}', {{ text_literal(value) }}){{ ',' if not loop.last }}
        {%- endfor %}
    ) as given (name, value)
)

select
    'data' as kind,
    name,
    value
from data_facts
union all
select
    'period' as kind,
    name,
    cast({{ from_micros('micros') }} as string) as value
from instants
union all
select
    'forecast' as kind,
    'uses_default_weights' as name,
    cast(bool_or(uses_default_weights) as string) as value
from {{ ref('int_forecast_fits') }}
union all
select
    'var' as kind,
    name,
    value
from vars_in_force
