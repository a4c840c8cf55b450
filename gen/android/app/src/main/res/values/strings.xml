<resources>
    <string name="app_name">Hopstone</string>
</resources>
