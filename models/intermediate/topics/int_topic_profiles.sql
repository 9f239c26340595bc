-- One row per split, tested user and topic they left or reached, with its shares of their test visits.
with profiles as (
    {{ topic_profiles(ref('int_topic_steps'), ref('int_topic_sets')) }}
)

{{ tested_profiles('profiles', ref('int_topic_splits'), ref('int_topic_groups')) }}
