analyses:
  - name: which_context
    description: Which context should I use? The best source at each horizon, beside popularity and the blend.
  - name: best_context_by_topic
    description: Does the best context depend on what is being read? Takes `analysis_horizon`.
  - name: why_this_label
    description: Why did this URL get this label? The back-off step and the listing or vote. Takes `analysis_url`.
  - name: what_to_label_next
    description: How far would labelling a few more sites go? The share of views labelled after each.
  - name: why_this_interest
    description: >
      Why was this user given this interest? Each feature's part in its score. Takes `analysis_user`,
      `analysis_horizon` and `analysis_category`.
  - name: likely_audience
    description: >
      Who is likely to view a category this week? Its audience, by probability. Takes `analysis_category`, as a whole
      path or its last parts, and `analysis_horizon`.
  - name: why_not_studied
    description: Why has this user no context trail? The first filter that removed them. Takes `analysis_user`.
  - name: user_labelled_log
    description: What did this user view, with which topics? Table 1 of the 2005 paper. Takes `analysis_user`.
