rules = 規則
house = 自訂規則
houseMeans = 「自訂規則」表示通行規則對其中的細節沒有規定或說法不一，由棋聚約定。
