<resources>
    <string name="app_name">棋聚</string>
</resources>
