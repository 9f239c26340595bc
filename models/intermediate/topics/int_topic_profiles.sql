-- One row per split, tested user and topic they left or reached, with its shares of their test visits.
with steps as (
    select * from {{ ref('int_topic_steps') }}
    where {{ in_slice('user_key') }}
),

profiles as (
    {{ topic_profiles('steps', ref('int_topic_sets')) }}
)

{{ tested_profiles('profiles', ref('int_topic_splits'), ref('int_topic_groups')) }}
