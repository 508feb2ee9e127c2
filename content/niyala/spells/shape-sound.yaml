name: Shape Sound
summary: Stills, steers or magnifies vibrations in the air.
discipline: kinetic
tier: basic
description: >-
  You treat sound as something that can be picked up and put down elsewhere. Microphones are fooled just as ears are.
forms:
  - name: Shape Sound
    effect: >-
      With each Concentrate, you make a sound that you know come from a point in range, as loud as a shout. Passing it
      off as a particular person's voice takes a Mimicry roll.
    cost: 2
    castingTime: 1
    range: 30
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 1
    qualities: [controlled]
  - name: Hush
    effect: >-
      No sound crosses the edge of the area in either direction, not even gunfire. Those inside hear each other
      normally, so they can still speak their spells.
    cost: 4
    castingTime: 2
    range: 10
    rangePenalty: per-yard
    duration: 1 minute
    maintenance: 2
    qualities: [area]
    area: { radius: 2, costPerYard: 1 }
  - name: Long Ear
    effect: >-
      You hear as though you stood at a point that you can see, even through a pane of glass. You are deaf to your own
      surroundings meanwhile.
    cost: 2
    castingTime: 3
    range: 100
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 1
    qualities: [constant, covert]
  - name: Thunderclap
    effect: >-
      A crack of sound stuns everyone in the area who fails to resist, until they make a HT roll, which they may try
      each turn. They are also deaf for a minute. Ear protection gives +4 to resist, and ordinary glass shatters.
    cost: 7
    castingTime: 1
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: HT }
    duration: Instant
    qualities: [area]
    area: { radius: 2, costPerYard: 2 }
    obvious: true
keywords: [silence, stealth, eavesdrop, stun, noise, voice]
related:
  - niyala/pressure
  - niyala/bend-light
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
