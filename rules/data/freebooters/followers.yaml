followers:
  loyalty: 0
  load: 2
  limits_tags: false
  inferred: The Judge sets a follower's numbers, and our sources give no tables for them. You can edit any of them later.
  competence:
    - {id: liability, name: Poor, quality: -1}
    - {id: competent, name: Fair}
    - {id: capable, name: Good, quality: 1}
    - {id: exceptional, name: Excellent, quality: 2}
  history: []
  resilience:
    - {id: frail, name: Frail, hp: 3}
    - {id: able-bodied, name: Able-bodied, hp: 6}
    - {id: tough, name: Tough, hp: 9}
  armour:
    - {id: none, name: None}
    - {id: leather, name: Leather, armour: 1}
    - {id: chainmail, name: Chainmail, armour: 2}
    - {id: scale, name: Scale, armour: 3}
  danger:
    - {id: harmless, name: No fighter, die: 4}
    - {id: self-defence, name: Able to hold their own, die: 6}
    - {id: veteran, name: A veteran, die: 8}
    - {id: champion, name: A champion, die: 10}
  costs: []
  moves: []
  instincts: []
  tags:
    id: follower-tags
    name: Tags
    features:
      - {id: tag-group, name: Group, text: Several people who count as one follower.}
      - {id: tag-skilled, name: Skilled ___, text: "Their trade, such as guide or burglar."}
