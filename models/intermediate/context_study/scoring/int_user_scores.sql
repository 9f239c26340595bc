-- One row per user, horizon, variant and model, with each measure summed over the user's trails.
{{ user_scores(ref('int_trail_scores'), ref('int_variant_truths'), ref('int_model_variants')) }}
