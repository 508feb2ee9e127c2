name: Call Spirit
summary: Invites a minor spirit to do a small service for a gift.
discipline: spirit
tier: basic
description: >-
  You make an offer, and something nearby takes it. Such spirits keep to the letter of a bargain, and understand
  little of machines or money.
forms:
  - name: Call Spirit
    effect: >-
      A spirit that haunts this place appears, and truthfully answers three questions about what has happened here in
      the past week. It remembers moods and comings and goings, but not names or numbers.
    cost: 5
    castingTime: 60
    range: 3
    duration: 1 minute
    renewable: false
    materials:
      - an offering of food or drink
    obvious: true
  - name: Watcher
    effect: >-
      An unseen spirit watches one door, vehicle or sleeper, with Perception 12. When an event that you named comes
      about, it cries out in your mind, however far away you are.
    cost: 3
    castingTime: 30
    range: Touch
    duration: 8 hours
    maintenance: 2
    materials:
      - a coin
    qualities: [covert]
  - name: Hound
    effect: >-
      A spirit that only you can see leads you at a walk towards one person within 5 miles. If the quarry resists, it
      finds no trail. It stops at the edge of a Spirit Ward.
    cost: 8
    castingTime: 60
    range: Touch
    resistedBy: { trait: Will }
    duration: 1 hour
    maintenance: 4
    materials:
      - a hair or worn garment of the quarry
keywords: [summon, spirit, ask, watch, messenger, track]
related:
  - niyala/astral-sight
  - niyala/bind-spirit
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
