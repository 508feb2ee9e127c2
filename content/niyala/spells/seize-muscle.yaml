name: Seize Muscle
summary: Turns a subject's own tissues against them.
discipline: cellular
tier: advanced
description: >-
  You send false orders to muscle and to the body's defences. The mind is left untouched, and knows exactly what is
  happening.
forms:
  - name: Seize Muscle
    effect: >-
      The next creature that your hand or conduit strikes locks rigid and falls. It can breathe and move its eyes, and
      rolls HT every 10 seconds to recover.
    cost: 8
    castingTime: 1
    range: Touch
    resistedBy: { trait: HT }
    duration: 1 minute
    qualities: [charged]
  - name: Cramp
    effect: >-
      One limb of living flesh knots up and is useless. An arm drops what it holds, and a leg brings its owner down
      unless they make a DX roll.
    cost: 3
    castingTime: 1
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: HT }
    duration: 5 seconds
    maintenance: 2
  - name: Rejection
    effect: >-
      The subject's body attacks one implant that you know of. They take 2d6 toxic damage once, ignoring DR, and the
      implant does not answer them while the spell lasts.
    cost: 12
    castingTime: 3
    range: 5
    rangePenalty: per-yard
    resistedBy: { trait: HT }
    duration: 1 minute
    maintenance: 5
    damage: 2d6
keywords: [paralyse, disarm, damage, cyberware, implant, debuff]
related:
  - niyala/overclock
  - niyala/flush-toxin
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
