-- One row per slice of users, split, model and cohort, with the mean KL and JS divergence of its users.
{{ config(materialized='sliced', meta=topic_user_slices()) }}

{{ topic_divergences(ref('int_topic_predicted_shares'), paper_topic_models()) }}
