version: 2

models:
  - name: study_funnel
    description: >
      One row per filter of the study, in order, with what it leaves. Candidates and context trails are views too, so
      `remaining` only falls. The last row is the study itself.
    config:
      tags: [papers, published]
    data_tests:
      - grain: {name: study_funnel_grain, arguments: {columns: [step]}}
    columns:
      - name: step
        data_type: integer
        description: The filter's place, from 1. Each horizon has a step, shortest first.
      - name: filter
        data_type: string
        description: What the step keeps, with the threshold in force.
      - name: unit
        data_type: string
        description: >
          What the remaining views are called at this step: `views`, `candidates` or `trails`.
      - name: remaining
        data_type: bigint
        description: The views that pass this step and all before it.
      - name: removed
        data_type: bigint
        description: The views that this step removes.
      - name: share_kept
        data_type: double
        description: The share of the step before that this one keeps; null at the first step and once nothing is left.
      - name: users
        data_type: bigint
        description: The users who have a remaining view.
      - name: share_of_users
        data_type: double
        description: >
          Those users as a share of all in the log. On the last row it is the share that the study represents.
      - name: setting
        data_type: string
        description: The main var that controls the step.
      - name: advice
        data_type: string
        description: What to change so that the step keeps more.
      - name: is_emptied_here
        data_type: boolean
        description: >
          True at the first step that leaves nothing. An earlier step with a low `share_kept` may be as much to blame.

  - name: source_ranks
    description: >
      One row per source, horizon, variant and measure: its rank by score, and the test of its lead over the next
      source. Tables 1 to 3 are slices of it.
    config:
      tags: [published]
    data_tests:
      - grain: {name: source_ranks_grain, arguments: {columns: [source, horizon, label_depth, frequency_filter, measure]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: label_depth
        data_type: string
        description: '{{ doc("label_depth") }}'
      - name: frequency_filter
        data_type: string
        description: '{{ doc("frequency_filter") }}'
      - name: measure
        data_type: string
        description: '{{ doc("measure") }}'
      - name: rank
        data_type: integer
        description: >
          The source's place by `score`, from 1. Ties at nine decimals go in the order none, interaction, task,
          collection, social, historic.
      - name: source
        data_type: string
        description: '{{ doc("source") }}'
      - name: score
        data_type: double
        description: '{{ doc("score") }}'
      - name: score_when_covered
        data_type: double
        description: '{{ doc("score_when_covered") }}'
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: user_standard_error
        data_type: double
        description: '{{ doc("user_standard_error") }}'
      - name: next_source
        data_type: string
        description: The source ranked just below; null for the last.
      - name: next_score
        data_type: double
        description: The score of `next_source`.
      - name: p_holm
        data_type: double
        description: The Holm-corrected p value against `next_source`, over all trails; null when there is no test.
      - name: is_clearly_ahead
        data_type: boolean
        description: True when `p_holm` is under 0.05 and the test favours this source.
      - name: mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("users") }}'

  - name: best_sources
    description: >
      One row per horizon with a scored trail: the source with the highest `ndcg_at_10` in the base variant, and
      whether it clearly beats the runner-up.
    config:
      tags: [published]
    data_tests:
      - grain: {name: best_sources_grain, arguments: {columns: [horizon]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: source
        data_type: string
        description: '{{ doc("source") }}'
      - name: score
        data_type: double
        description: The source's mean `ndcg_at_10` over all trails.
      - name: user_standard_error
        data_type: double
        description: '{{ doc("user_standard_error") }}'
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: runner_up
        data_type: string
        description: The source with the second highest score.
      - name: runner_up_score
        data_type: double
        description: The runner-up's mean `ndcg_at_10` over all trails.
      - name: p_holm
        data_type: double
        description: The Holm-corrected p value between the two, over all trails; null when there is no test.
      - name: is_clear_winner
        data_type: boolean
        description: True when `p_holm` is under 0.05 and the test favours `source`. Otherwise the data names no winner.
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("users") }}'

  - name: table_1_sources
    description: >
      One row per horizon and source, with a column per measure, over all trails in the base variant: Table 1 of
      White, Bailey and Chen (2009).
    config:
      tags: [published]
    data_tests:
      - grain: {name: table_1_sources_grain, arguments: {columns: [horizon, source]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: source
        data_type: string
        description: '{{ doc("source") }}'
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: p_at_1
        data_type: double
        description: The share of trails whose first predicted label is the first true label.
      - name: p_at_1_mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: p_at_3
        data_type: double
        description: The share of trails whose first predicted label is among the first three true labels.
      - name: p_at_3_mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: mrr
        data_type: double
        description: The mean reciprocal rank, in the prediction, of the first true label.
      - name: mrr_mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: ndcg
        data_type: double
        description: The paper's mean nDCG, with both lists cut to the shorter one.
      - name: ndcg_mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1
        data_type: double
        description: The paper's mean F1, with both lists cut to the shorter one.
      - name: f1_mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: ndcg_at_10
        data_type: double
        description: The mean nDCG of the first ten predicted labels; a label's gain is its views.
      - name: ndcg_at_10_mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: recall_at_10
        data_type: double
        description: The mean share of true labels that are among the first ten predicted.
      - name: recall_at_10_mark
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: max_user_standard_error
        data_type: double
        description: The largest standard error, by user, of the row's scores.
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: users
        data_type: bigint
        description: '{{ doc("users") }}'

  - name: table_2_back_off
    description: >
      One row per horizon and source, with F1 at each label depth: Table 2 of White, Bailey and Chen (2009).
      `source_ranks` has the other measures.
    config:
      tags: [published]
    data_tests:
      - grain: {name: table_2_back_off_grain, arguments: {columns: [horizon, source]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: source
        data_type: string
        description: '{{ doc("source") }}'
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: f1_depth_1
        data_type: double
        description: Mean F1 over all trails, with labels cut to one part.
      - name: mark_depth_1
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1_depth_2
        data_type: double
        description: Mean F1 over all trails, with labels cut to two parts.
      - name: mark_depth_2
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1_depth_3
        data_type: double
        description: Mean F1 over all trails, with labels cut to three parts.
      - name: mark_depth_3
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1_depth_full
        data_type: double
        description: Mean F1 over all trails, with whole labels.
      - name: mark_depth_full
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: max_user_standard_error
        data_type: double
        description: The largest standard error, by user, of the row's scores.
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'

  - name: table_3_filtering
    description: >
      One row per horizon and source, with F1 under each frequency filter: Table 3 of White, Bailey and Chen (2009),
      whose figures compare with the `f1_when_covered` columns. A rare label is one counted fewer than
      `min_label_count` times. A filter that leaves no trail a truth has null columns.
    config:
      tags: [published]
    data_tests:
      - grain: {name: table_3_filtering_grain, arguments: {columns: [horizon, source]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: source
        data_type: string
        description: '{{ doc("source") }}'
      - name: f1_prediction
        data_type: double
        description: Mean F1 over all trails, with rare labels dropped from the prediction.
      - name: mark_prediction
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1_when_covered_prediction
        data_type: double
        description: >
          Mean F1 over covered trails, with rare labels dropped from the prediction; null when none is covered.
      - name: coverage_prediction
        data_type: double
        description: The share of trails with a prediction, with rare labels dropped from the prediction.
      - name: f1_truth
        data_type: double
        description: Mean F1 over all trails, with rare labels dropped from the truth.
      - name: mark_truth
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1_when_covered_truth
        data_type: double
        description: Mean F1 over covered trails, with rare labels dropped from the truth; null when none is covered.
      - name: coverage_truth
        data_type: double
        description: The share of trails with a prediction, with rare labels dropped from the truth.
      - name: f1_both
        data_type: double
        description: Mean F1 over all trails, with rare labels dropped from both sides.
      - name: mark_both
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1_when_covered_both
        data_type: double
        description: Mean F1 over covered trails, with rare labels dropped from both sides; null when none is covered.
      - name: coverage_both
        data_type: double
        description: The share of trails with a prediction, with rare labels dropped from both sides.
      - name: f1_none
        data_type: double
        description: Mean F1 over all trails, with no label dropped.
      - name: mark_none
        data_type: string
        description: '{{ doc("source_mark") }}'
      - name: f1_when_covered_none
        data_type: double
        description: Mean F1 over covered trails, with no label dropped; null when none is covered.
      - name: coverage_none
        data_type: double
        description: The share of trails with a prediction, with no label dropped.
      - name: trails
        data_type: bigint
        description: '{{ doc("trails") }}'
      - name: trails_with_frequent_truth
        data_type: bigint
        description: >
          The trails that keep a true label once rare ones are dropped. Only these count under `truth` and `both`.

  - name: table_4_combinations
    description: >
      One row per horizon, population and rank: the ten combinations with the highest F1, as in Table 4 of White,
      Bailey and Chen (2009). A combination that covers no trail is left out.
    config:
      tags: [published]
    data_tests:
      - grain: {name: table_4_combinations_grain, arguments: {columns: [horizon, population, rank]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: population
        data_type: string
        description: >
          `all` ranks by `f1`. `covered` ranks by `f1_when_covered`, as the paper does, among the combinations whose
          coverage reaches `min_combination_coverage`.
      - name: rank
        data_type: integer
        description: The place, from 1 to 10. Ties go to the higher coverage, then by name.
      - name: combination
        data_type: string
        description: '{{ doc("combination") }}'
      - name: f1
        data_type: double
        description: Mean F1 over all trails.
      - name: f1_when_covered
        data_type: double
        description: Mean F1 over the trails that the combination covers. Read it with `coverage`.
      - name: coverage
        data_type: double
        description: '{{ doc("coverage") }}'
      - name: top_source
        data_type: string
        description: The single source with the highest F1 over all trails.
      - name: top_source_f1
        data_type: double
        description: >
          That source's F1 over all trails. It does not compare with `f1_when_covered`; `mean_difference` does.
      - name: mean_difference
        data_type: double
        description: >
          The combination's F1 less the top source's on the same trails, as a mean over users. Under `covered` these
          are the trails that both cover; null when there are none.
      - name: p_holm
        data_type: double
        description: '{{ doc("p_holm") }}'
      - name: mark
        data_type: string
        description: >
          `better` or `worse` than the top source, with `*` for `p_holm` under 0.05 and `**` under 0.01; empty when
          the difference is not clear.

  - name: source_order
    description: >
      One row per horizon, variant and measure: whether the order of the sources in the base variant survives label
      back-off and frequency filtering. Sources that cover no trail in a variant are left out of it.
    config:
      tags: [published]
    data_tests:
      - grain: {name: source_order_grain, arguments: {columns: [horizon, label_depth, frequency_filter, measure]}}
    columns:
      - name: horizon
        data_type: string
        description: '{{ doc("horizon") }}'
      - name: horizon_hours
        data_type: double
        description: '{{ doc("horizon_hours") }}'
      - name: label_depth
        data_type: string
        description: '{{ doc("label_depth") }}'
      - name: frequency_filter
        data_type: string
        description: '{{ doc("frequency_filter") }}'
      - name: measure
        data_type: string
        description: '{{ doc("measure") }}'
      - name: sources_in_order
        data_type: string
        description: The sources by their score over all trails, highest first, with commas between them.
      - name: keeps_order
        data_type: boolean
        description: True when no pair of sources has swapped.
      - name: keeps_top_source
        data_type: boolean
        description: True when none of these sources outscores the first of them in the base variant.
      - name: swapped_pairs
        data_type: integer
        description: >
          The pairs in which one source scores higher here and the other in the base variant. A tie is no swap.
      - name: clearly_swapped_pairs
        data_type: integer
        description: The swapped pairs whose order here has `p_holm` under 0.05.

  - name: label_hosts
    description: >
      One row per label and host, for the five most viewed hosts of each of the 100 most viewed labels. It shows when
      an interest is really one site, or a site is mislabelled. It counts usable views by all users but outliers. A
      rare host, such as an employer's or a personal blog, can identify its visitors, so a host needs
      `min_host_visitors` users under that label, and a label with no such host has no row.
    config:
      tags: [published]
    data_tests:
      - grain: {name: label_hosts_grain, arguments: {columns: [label, host]}}
    columns:
      - name: label
        data_type: string
        description: '{{ doc("label") }}'
      - name: label_views
        data_type: bigint
        description: The label's views, on all hosts, named here or not.
      - name: rank
        data_type: integer
        description: The host's place by views among the label's named hosts, from 1 to 5.
      - name: host
        data_type: string
        description: '{{ doc("host") }}'
      - name: views
        data_type: bigint
        description: The views of the host's pages that have this label.
      - name: users
        data_type: bigint
        description: The distinct users behind those views.
      - name: share_of_label
        data_type: double
        description: >
          `views` as a share of `label_views`.
