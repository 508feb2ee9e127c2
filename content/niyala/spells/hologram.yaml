name: Hologram
summary: Paints a picture on empty air.
discipline: photonic
tier: basic
description: >-
  You arrange real light, so cameras see the image just as eyes do. It has no sound, warmth or substance, and a hand
  passes straight through it.
forms:
  - name: Hologram
    effect: >-
      You make an image up to the size of a van. It repeats a few seconds of movement by itself, and does whatever you
      like while you Concentrate. Anyone who studies it from within 2 yards sees the trick on a Vision roll.
    cost: 3
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 1
    qualities: [controlled]
  - name: Double
    effect: >-
      Cast it in place of an Active Defence. Your image steps one way as you step the other, and an attacker who is
      aiming by sight and fails to resist hits the image. It is no help against an attack on an area.
    cost: 3
    castingTime: 1
    range: Self
    resistedBy: { trait: Per }
    duration: Instant
    qualities: [reactive]
    obvious: true
  - name: Empty Corridor
    effect: >-
      You hang a still picture just in front of one fixed camera, showing what it sees at the moment of casting. It
      goes on seeing that, whoever walks by.
    cost: 4
    castingTime: 3
    range: 20
    rangePenalty: speed-range
    duration: 10 minutes
    maintenance: 2
    qualities: [covert]
keywords: [illusion, image, decoy, disguise, camera, distract]
related:
  - niyala/bend-light
  - niyala/shape-sound
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
