name: Sense Mana
summary: Feels the tremor that running magic makes.
discipline: resonance
tier: basic
description: >-
  You listen for magic as a mechanic listens to an engine. Being a spell, it can find Covert effects that nobody would
  otherwise notice.
forms:
  - name: Sense Mana
    effect: >-
      You learn where every running spell, held charge and conduit in the area is, and which is strongest. A Covert
      spell shows only if you made your roll by at least as much as its caster did.
    cost: 2
    castingTime: 1
    range: Self
    duration: Instant
    qualities: [area]
    area: { radius: 5, costPerYard: 1 }
  - name: Analyse
    effect: >-
      You learn one running spell's discipline, form and tweaks, the margin by which it was cast, and how long it has
      left.
    cost: 3
    castingTime: 10
    range: 3
    rangePenalty: per-yard
    duration: Instant
    focus:
      - a tuning fork
  - name: Take the Measure
    effect: >-
      You learn one caster's Feedback Tally and Threshold, how many spells they are maintaining, and any calamity that
      they are suffering.
    cost: 2
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: Will }
    duration: Instant
keywords: [detect magic, identify, analyse, feedback, conduit]
related:
  - niyala/read-echo
  - niyala/astral-sight
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
