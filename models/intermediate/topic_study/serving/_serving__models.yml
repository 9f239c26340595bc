version: 2

models:
  - name: int_coming_topics
    description: >
      One row per user and candidate for their next topic, with its blended probability, and rows for all that is
      withheld. Candidates are the commonest topics, and the commonest after the user's last in each of their pools.

  - name: int_last_topics
    description: >
      One row per user of the whole log and topic of their last visit, with their pools.

  - name: int_shown_topics
    description: >
      One row per topic of the whole log: whether it is withheld, and the population's marginal probability of it.
