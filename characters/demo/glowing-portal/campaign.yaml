name: The Door Under Halden Street
description: A subway tunnel that was never on the plans, a light at the end of it, and the few who came back changed.
modules: [transfers, rerolls]
settings: {power-points: 30, disadvantage-points: 40}
characters:
  - {file: marisol.json, player: paula, sharing: sheet}
  - {file: anselm.json, player: sam, sharing: summary, stage: waiting}
  - {file: wren.json, player: paula, stage: draft}
