<resources>
    <style name="Theme.hopstone" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- Shows behind the system bars, so it matches the page's background. -->
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
