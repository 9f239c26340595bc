-- One row per user and likely topic of their next page.
{{ config(
    materialized='sliced', tags=['published'], pre_hook="{% do trailcast.require_extras() %}",
    meta={'slice_model': 'int_last_topics', 'slice_key': 'user_key', 'slice_rows_per_gb': 10000}
) }}

with chances as (
    select * from {{ ref('int_coming_topics') }}
),

withheld as (
    select
        user_key,
        sum(probability) as probability
    from chances
    where is_withheld
    group by user_key
),

ranked as (
    select
        *,
        cast(row_number() over (partition by user_key order by round(probability, 9) desc, topic_id asc) as integer)
            as rank
    from chances
    where not is_withheld
)

select
    users.user_id,
    ranked.rank,
    labels.label as topic,
    -- The shown topics share the withheld probability: a list that fell short of 1 would tell how much was withheld.
    ranked.probability / nullif(1 - coalesce(withheld.probability, 0), 0) as probability
from ranked
inner join {{ ref('int_topic_users') }} as users on ranked.user_key = users.user_key
inner join {{ ref('int_labels') }} as labels on ranked.topic_id = labels.label_id
left join withheld on ranked.user_key = withheld.user_key
where ranked.rank <= {{ setting('max_next_topics') }}
