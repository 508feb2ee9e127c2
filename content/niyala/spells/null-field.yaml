name: Null Field
summary: Deadens mana, or throws it back on those who draw it.
discipline: resonance
tier: advanced
description: >-
  You interfere with casting itself, before there is any spell to dispel. It is how one mage arrests another.
forms:
  - name: Null Field
    effect: >-
      Casting from or into the area is at −8. Other spells running there are suspended, though their durations run on
      and their casters still count them as maintained.
    cost: 16
    castingTime: 5
    range: 10
    rangePenalty: per-yard
    duration: 1 minute
    maintenance: 6
    materials:
      - a cracked conduit
    qualities: [area, constant]
    area: { radius: 3, costPerYard: 3 }
  - name: Detune
    effect: >-
      One conduit stops answering to its user, who resists for it. They count as not attuned to it while the spell
      lasts, which leaves a mage who requires a conduit unable to cast.
    cost: 6
    castingTime: 2
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: Will }
    duration: 1 minute
    maintenance: 3
  - name: Howlround
    effect: >-
      A shriek of mana adds 2d6 + 3 to one caster's Feedback Tally. If that leaves them over their Threshold, they
      roll for calamity as though they had paid it themselves.
    cost: 10
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: Will }
    duration: Instant
    obvious: true
keywords: [antimagic, suppress, feedback, conduit, disable, protect]
related:
  - niyala/dispel
  - niyala/mask-resonance
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
