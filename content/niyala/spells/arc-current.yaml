name: Arc Current
summary: Raises an electric charge and chooses the path that it takes.
discipline: kinetic
tier: advanced
description: >-
  You can make current flow where there is no wire, or stop it where there is one. Anything from charging a handset to
  blacking out a shop is within its reach.
forms:
  - name: Arc Current
    effect: >-
      A knot of lightning deals 3d6 burning damage where it hits, and metal armour counts as DR 1 against it. It then
      leaps to the nearest other creature or machine within 3 yards, friend or foe, for half that damage.
    cost: 8
    castingTime: 2
    range: 30
    rangePenalty: speed-range
    duration: 1 minute
    qualities: [missile]
    obvious: true
    damage: 3d6
  - name: Live Wire
    effect: >-
      The next creature that your hand or conduit strikes drops what it holds and is stunned, until it makes a HT − 2
      roll, which it may try each turn. The shock does no injury.
    cost: 3
    castingTime: 1
    range: Touch
    resistedBy: { trait: HT, modifier: -2 }
    duration: 1 minute
    qualities: [charged]
  - name: Jump Start
    effect: >-
      You power one device, up to the size of a lift or a motorcycle, as though it had its proper supply. It keeps
      running after you let go.
    cost: 2
    castingTime: 2
    range: Touch
    duration: 10 minutes
    maintenance: 1
    focus:
      - a coil of copper wire
  - name: Blackout
    effect: >-
      Every electrical device in the area that fails to resist, your own included, shuts down and takes 1d6 minutes to
      restart. Implants resist with their wearer's HT, and hardened equipment has +4.
    cost: 12
    castingTime: 3
    range: 20
    rangePenalty: speed-range
    resistedBy: { trait: HT }
    duration: Instant
    materials:
      - a charged capacitor
    qualities: [area]
    area: { radius: 4, costPerYard: 2 }
    obvious: true
keywords: [lightning, electricity, stun, emp, power, drone, damage]
related:
  - niyala/heat-exchange
  - niyala/spectrum
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
