cardTheGoal =
    .title = 目标
    .text = 有三枚棋子同时在对方营里，或让对方不足三枚棋子，就赢了。满 100 回合为和棋。

cardRollAndSlide =
    .title = 掷骰和平移
    .text = 掷骰后，选一枚棋子前进或后退，格数不超过点数。平移只能经过空格、落在空格。图中掷出 3 点。

cardJump =
    .title = 跳
    .text = 被跳棋子（不论哪方）的数能算出所走的格数，就可以跳；只有一枚时，它的数要等于格数。图中 6 − 2 = 4 格，至少要掷出 4 点。

cardCapture =
    .title = 吃子
    .text = 跳可以落在对方棋子上，把它打回起始格；起始格上有棋子，它就出局。

cardAboutTheseRules =
    .title = 关于这些规则
    .text = 这种棋没有公开的完整规则，以上细节都由棋聚自行约定。

onlyASlide = 这是平移，没有越过棋子。请向前跳。

lessonTheSlide =
    .title = 平移
    .rule = 你是黑方。每回合先掷骰子，再选一枚棋子沿跑道前进或后退，格数不超过点数。
    .ask = 掷出了 3 点。先点你的 4，再点前方第三格带圈的位置。
    .otherwise = 可以少走几格，不过这次请走满三格。
    .pieceStuck = 这枚棋子旁边没有空格，请走最前面的 4。
    .praise = 这叫平移：经过的和落下的都是空格。

lessonTheJump =
    .title = 跳
    .rule = 可以跳过任何一方的一枚棋子，但走的格数必须正好等于它上面的数。
    .ask = 掷出了 4 点。用你的 5 跳过白方的 2。
    .cannotMake = 走几格由被跳的棋子决定：跳过 2，就正好走两格。
    .praise = 跳过 2，走两格。和自己棋子上的数无关。

lessonJumpBySums =
    .title = 算着跳
    .rule = 要跳过几枚棋子，它们的数必须各用一次，用加减乘除算出所走的格数。
    .ask = 掷出了 5 点。用你的 4 一起跳过 6 和 2。
    .slip = 这样只跳过了 2。请用 4 把两枚一起跳过。
    .otherwise = 这样没有越过 6 和 2。请用 4 把两枚一起跳过。
    .cannotMake = 跳过的数要能算出所走的格数。6 − 2 是几格？
    .praise = 6 − 2 = 4，所以走四格。

lessonTheCapture =
    .title = 吃子
    .rule = 跳的时候可以落在对方棋子上，把它打回起始格。平移不能吃子。
    .ask = 吃掉白方的 5。
    .otherwise = 这样吃不到子。请跳过自己的 2，落在白方的 5 上。
    .slideCannotCapture = 只有跳才能吃子。请用 3 跳过自己的 2。
    .praise = 它被打回了标着 5 的起始格。

lessonKnockingOut =
    .title = 打出局
    .rule = 如果起始格上有棋子，被吃的棋子就直接出局。不足三枚棋子的一方判负。
    .ask = 你的 5 正占着白方 6 的起始格。吃掉那枚 6。
    .slip = 这样就把 6 的起始格让出来了。5 别动，用 4 去跳。
    .otherwise = 这样吃不到子。请用 4 跳过自己的 2，落在白方的 6 上。
    .praise = 它无家可归，出局了。

lessonWinning =
    .title = 取胜
    .rule = 跑道另一端的七格是对方的营。你有三枚棋子同时站在里面，就赢了。
    .ask = 已经进了两枚。掷出了 4 点，把第三枚送进去。
    .slip = 这枚已经在对方营里了，请把 4 送进去。
    .otherwise = 这样进不了营。请用 4 跳过白方的 1 和 3。
    .praise = 1 × 3 = 3，走三格，你赢了！
