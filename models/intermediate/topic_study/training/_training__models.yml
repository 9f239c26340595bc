version: 2

models:
  - name: int_pool_lifts
    description: >
      One row per pool and pair of topics seen in it, with each chain's `lift`: what the counts add to its
      probability. A pair never seen has none, so no model needs a row for every pair of topics.

  - name: int_pool_marginals
    description: >
      One row per pool and topic it visited, with the marginal model's probability. Any other topic has the pool's
      `unseen_probability`.

  - name: int_pool_members
    description: >
      One row per pool and user in it. An outlier trains only their own. A user's own pool is left empty unless they are
      tested or served from it.

  - name: int_pool_origins
    description: >
      One row per pool and topic that it has a transition from: the total weights, and each chain's `rest`. A chain
      gives the next topic  lift + rest * its marginal probability. From a topic with no row here, the rest is 1.

  - name: int_pool_transitions
    description: >
      One row per pool and pair of topics seen in it, with the weight of its short and its long transitions.

  - name: int_topic_groups
    description: >
      One row per training and user with a visit in it, with the heaviest topic there, which names their group.

  - name: int_topic_pools
    description: >
      One row per pool: the users whose counts train one model. It is a user alone, a group, or the population.

  - name: int_topic_splits
    description: >
      One row per scope and split of the periods into training and test. The scope `cross_site` tests only the
      transitions that change host. Splits that train on the same periods share a training_id.

  - name: int_topic_trainings
    description: >
      One row per training and period in it. The last training is the whole log, which has no period.

  - name: int_topic_weights
    description: >
      One row per training, user and topic they visited in it, with the weight of those visits.

  - name: int_user_pools
    description: >
      One row per training and user with a visit in it, with their three pools.
