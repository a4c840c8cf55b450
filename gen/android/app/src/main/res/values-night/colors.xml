<resources>
    <color name="page">#181512</color>
</resources>
