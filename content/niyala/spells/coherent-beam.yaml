name: Coherent Beam
summary: Marshals light into a beam fierce enough to burn.
discipline: photonic
tier: advanced
description: >-
  You bring every wave into step. The beam goes as far as you can see, makes no sound, and is spoiled by smoke or fog.
forms:
  - name: Coherent Beam
    effect: >-
      You hold a pulse of light ready, and loose it with an attack roll. It deals 3d6 tight-beam burning damage,
      against which DR is halved. Each yard of smoke or fog on the way takes off 2 points.
    cost: 6
    castingTime: 2
    range: 300
    rangePenalty: speed-range
    duration: 1 minute
    focus:
      - a synthetic ruby
    qualities: [missile]
    obvious: true
    damage: 3d6
  - name: Burn Out
    effect: >-
      An unseen pulse ruins one camera or optical sensor that you can see and that nobody is wearing. It looks like an
      ordinary fault.
    cost: 2
    castingTime: 1
    range: 100
    rangePenalty: speed-range
    duration: Instant
    focus:
      - a synthetic ruby
  - name: Irradiate
    effect: >-
      Hard radiation floods the area, sterilising it and wiping unshielded data chips. Living things that fail to
      resist take 3d6 toxic damage, ignoring any armour that is not shielded, and are nauseated for an hour.
    cost: 13
    castingTime: 5
    range: 10
    rangePenalty: per-yard
    resistedBy: { trait: HT }
    duration: Instant
    materials:
      - a strip of lead foil
    qualities: [area]
    area: { radius: 2, costPerYard: 3 }
    damage: 3d6
keywords: [laser, damage, sniper, attack, radiation, sterilise]
related:
  - niyala/shed-light
  - niyala/thermal-lance
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
