name: Overgrow
summary: Forces a season's growth from a plant or fungus in seconds.
discipline: cellular
tier: basic
description: >-
  You feed a seed on mana in place of sunlight and soil. What grows is real, and lives or dies afterwards as its
  surroundings allow.
forms:
  - name: Overgrow
    effect: >-
      A vine as thick as a wrist grows up to 15 yards along a path that you choose. It bears 500 pounds as a ladder or
      a bridge. Grown into a crack, it forces an ordinary door or grating.
    cost: 4
    castingTime: 3
    range: Touch
    duration: Instant
    materials:
      - a vine seed
    obvious: true
  - name: Snare Seed
    effect: >-
      The seed bursts into briars around whoever it hits. They are grappled and rooted until they win a contest of ST
      against 14, or someone deals the briars 8 points of cutting damage.
    cost: 5
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: DX }
    duration: 1 minute
    materials:
      - a bramble seed
    qualities: [missile]
    obvious: true
  - name: Gutter Harvest
    effect: A heap of damp refuse sprouts enough bland, wholesome mushrooms to feed four people for a day.
    cost: 2
    castingTime: 60
    range: Touch
    duration: Instant
    materials:
      - a pinch of spores
    obvious: true
keywords: [plants, vines, entangle, climb, food, mould]
related:
  - niyala/shape-earth
  - niyala/knit-flesh
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
