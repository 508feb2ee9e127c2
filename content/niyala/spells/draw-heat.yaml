name: Draw Heat
summary: Drains the warmth from a surface, an object or a body.
discipline: thermal
tier: basic
description: >-
  You pull heat out of something and let it vanish. Whatever you chill warms up again at its natural rate once the
  magic has gone.
forms:
  - name: Draw Heat
    effect: >-
      Frost furs your hand or conduit. The next creature that it strikes takes 1d6 cold damage, which ignores DR, and
      is at −2 DX until it has spent a minute warming up. A lock or hinge struck instead turns brittle, with half its
      DR for that minute.
    cost: 4
    castingTime: 1
    range: Touch
    resistedBy: { trait: HT }
    duration: 1 minute
    qualities: [charged]
    obvious: true
    damage: 1d6
  - name: Black Ice
    effect: >-
      A film of clear ice forms on the ground. Anyone who moves more than a yard a second on it must roll DX − 2 or
      fall, and a driver crossing it makes a control roll at −4. Spotting it first takes a Vision roll at −2.
    cost: 4
    castingTime: 2
    range: 20
    rangePenalty: speed-range
    duration: 1 minute
    maintenance: 2
    qualities: [area]
    area: { radius: 2, costPerYard: 1 }
  - name: Cold Skin
    effect: >-
      One willing subject and their gear match the temperature of the air. Thermal cameras and heat-seeking weapons
      cannot see them, and they leave no warm footprints. Their shivering puts fine work at −1.
    cost: 3
    castingTime: 2
    range: Touch
    duration: 10 minutes
    maintenance: 2
    qualities: [covert]
keywords: [cold, ice, freeze, stealth, infrared, slip]
related:
  - niyala/control-fire
  - niyala/heat-exchange
basis: stand-in
source:
  title: Written for Grimoire
licence: mit
