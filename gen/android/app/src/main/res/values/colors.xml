<resources>
    <color name="page">#f5efe4</color>
</resources>
