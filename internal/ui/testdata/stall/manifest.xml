<sodoffmod>
  <store><i>1</i><s>Tuck Shop</s><d>Cash only.</d></store>
  <items>
    <item action="remove"><id>phase</id></item>
    <item action="replace">
      <id>smed</id><storeID>1</storeID>
      <data><ct>6</ct><sf>50</sf><u>2</u></data>
    </item>
    <item>
      <id>31400001</id><storeID>1</storeID>
      <data>
        <itn>quilted coat</itn><d>Warm, and hard to bite through.</d>
        <ct>40</ct><sf>25</sf><im>1</im><c><cn>Clothes</cn></c>
        <at><k>base</k><v>garmor</v></at>
        <at><k>armor</k><v>3</v></at>
      </data>
    </item>
  </items>
</sodoffmod>
