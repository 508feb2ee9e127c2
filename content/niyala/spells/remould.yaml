name: Remould
summary: Coaxes living tissue into a new shape, and holds it there.
discipline: cellular
tier: advanced
description: >-
  You rearrange a willing subject's flesh without changing its mass. Implants keep their shape, and the body slides
  back to its own when the spell ends.
forms:
  - name: Remould
    effect: >-
      The subject has a new face, voice and colouring of your design. Recognising them takes a Perception roll at −6,
      and face-matching software fails outright.
    cost: 6
    castingTime: 30
    range: Touch
    duration: 1 hour
    maintenance: 3
    qualities: [covert]
  - name: Stolen Skin
    effect: >-
      The subject becomes a bodily copy of one person of roughly their build, close enough to pass fingerprint, retina
      and voice scans. Manners and passwords are not included.
    cost: 12
    castingTime: 120
    range: Touch
    duration: 1 hour
    maintenance: 6
    materials:
      - a fresh sample of the original's blood
    qualities: [covert]
  - name: Adaptation
    effect: >-
      The subject grows one of these: gills, eyes that ignore up to −5 of darkness, a hide with DR 2, or claws that
      make their punches deal cutting damage.
    cost: 5
    castingTime: 10
    range: Touch
    duration: 1 hour
    maintenance: 2
    obvious: true
keywords: [disguise, shapeshift, biometric, claws, gills, face]
related:
  - niyala/overclock
  - niyala/hologram
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
