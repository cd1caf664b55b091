<?xml version="1.0" encoding="UTF-8"?>
<sodoffmod>
  <store><i>4100</i><s>Lamp Room</s><d>No credit below ground.</d></store>
  <items>
    <item>
      <id>example_tonic</id><storeID>4100</storeID>
      <data>
        <itn>flask of cold tea</itn><d>Three mouthfuls, each as good as a bandage.</d>
        <ct>5</ct><sf>40</sf><u>3</u><s>true</s><c><cn>Supplies</cn></c>
        <at><k>base</k><v>smed</v></at>
        <at><k>color</k><v>BROWN</v></at>
      </data>
    </item>
    <item>
      <id>example_coat</id><storeID>4100</storeID>
      <data>
        <itn>banksman's coat</itn><d>Quilted, tarred, and hard to bite through.</d>
        <ct>12</ct><sf>50</sf><im>1</im><c><cn>Gear</cn></c>
        <at><k>base</k><v>garmor</v></at>
        <at><k>armor</k><v>2</v></at>
      </data>
    </item>
    <item>
      <id>example_gun</id><storeID>4100</storeID>
      <data>
        <itn>ratting pistol</itn><d>A pistol with a long barrel and a deep magazine.</d>
        <ct>20</ct><sf>50</sf><im>1</im><c><cn>Gear</cn></c>
        <at><k>base</k><v>pistol</v></at>
        <at><k>damage</k><v>3d4</v></at>
        <at><k>ammomax</k><v>10</v></at>
      </data>
    </item>
    <!-- With no base, an item is a keepsake: it adds its price to the score. -->
    <item>
      <id>example_tally</id>
      <data><itn>brass tally</itn><d>Sell it, or keep it for the score.</d><ct>100</ct><sf>15</sf><s>true</s></data>
    </item>
  </items>
</sodoffmod>
