# Word types that the standard of docs/general.md settles where the lists and the treebank do not.
# This table is model-labelled: it was written from the standard, and drawn from no corpus.

# Phrases, though a list or the treebank has them as words. A slash marks each cut.
apart: >-
  也/是 都/是 则/是 亦/是 不/是 又/是 更/是 却/是 才/是 仍/是 正/是 便/是 即/是 是/不/是 亦/为 则/为 即/为 这/是 那/是
  较/小 较/大 较/多 较/少 较/高 较/低 较/长 较/短 较/好 较/早 很/大 很/小 很/高 很/好 很/难 很/少 很/快 很/长 极/高
  最/大 最/小 最/高 最/低 最/早 最/多 最/少 最/长 最/快 更/多 更/大 更/高 更/好 更/快 太/多 太/大
  不/会 不/到 不/知 不/大 不/想 不/敢 不/好 不/多 不/需 并/未 并/不 也/有 都/有 亦/有 还/要 只/要是 也/会 就/会 将/会
  共/有 只/能 可/作 可/分 方/能 早/在 处/在 评/为 又/称 人/称 名/为 改/为 想/要 向/东 所/知 所/指 受/欢迎 令/人 无/人
  该/国 该/市 该/属 该/县 该/区 该/片 该/校 该/地 本/鱼 本/作 书/中 两/国 多/年 数/年 多/次 多/种 多/个 几/个 同/一
  这/位 这/次 这/一 那/位 那/种 每/个 各/个 世纪/末 总/人口 低/成本 性/疾病 全/美 中/日 欧/亚 有/人 看/起来

# Words, though the treebank cuts them. Here a slash marks the cut that is closed.
whole: >-
  一/个 一/些 一/样 一/起 一/直 一/定 一/切 一/般 一/度 一/生 一/点 一/下 一/边 一/旦 一/致 一/同 一/再 一/向 一/方面
  一/系列 一/部分 之/一 之/间 之/后 之/前 之/中 之/外 之/下 之/上 这/个 那/个 这/种 这/些 那/些 这/样 那/样 这/里 那/里
  这/时 各/种 人/们 我/们 你/们 他/们 她/们 它/们 咱/们 为/什么 成/为 作/为 因/此 位/于 属/于 来/自 随/着 为/了 除/了
  三/角 两/岸 双/方 共产/主义 社会/主义 资本/主义 有限/公司 高速/公路 人工/智能
