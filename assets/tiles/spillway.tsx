<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="spillway" tilewidth="16" tileheight="16" tilecount="1088" columns="32">
 <image source="spillway.png" width="512" height="544" />
 <tile id="0" type="solid" />
 <tile id="1" type="solid" />
 <tile id="2" type="solid" />
 <tile id="3" type="solid" />
 <tile id="4" type="solid" />
 <tile id="5" type="solid" />
 <tile id="6" type="solid" />
 <tile id="7" type="solid" />
 <tile id="8" type="solid" />
 <tile id="9" type="solid" />
 <tile id="10" type="solid" />
 <tile id="11" type="solid" />
 <tile id="12" type="solid" />
 <tile id="13" type="solid" />
 <tile id="14" type="solid" />
 <tile id="15" type="solid" />
 <tile id="16" type="solid" />
 <tile id="17" type="solid" />
 <tile id="18" type="solid" />
 <tile id="19" type="solid" />
 <tile id="20" type="solid" />
 <tile id="21" type="solid" />
 <tile id="22" type="solid" />
 <tile id="23" type="solid" />
 <tile id="24" type="solid" />
 <tile id="25" type="solid" />
 <tile id="26" type="solid" />
 <tile id="27" type="solid" />
 <tile id="28" type="solid" />
 <tile id="29" type="solid" />
 <tile id="30" type="solid" />
 <tile id="31" type="solid" />
 <tile id="32" type="solid" />
 <tile id="33" type="solid" />
 <tile id="34" type="solid" />
 <tile id="35" type="solid" />
 <tile id="36" type="solid" />
 <tile id="37" type="solid" />
 <tile id="38" type="solid" />
 <tile id="39" type="solid" />
 <tile id="40" type="solid" />
 <tile id="41" type="solid" />
 <tile id="42" type="solid" />
 <tile id="43" type="solid" />
 <tile id="44" type="solid" />
 <tile id="45" type="solid" />
 <tile id="46" type="solid" />
 <tile id="47" type="solid" />
 <tile id="48" type="solid" />
 <tile id="49" type="solid" />
 <tile id="50" type="solid" />
 <tile id="51" type="solid" />
 <tile id="52" type="solid" />
 <tile id="53" type="solid" />
 <tile id="54" type="solid" />
 <tile id="55" type="solid" />
 <tile id="56" type="solid" />
 <tile id="57" type="solid" />
 <tile id="58" type="solid" />
 <tile id="59" type="solid" />
 <tile id="60" type="solid" />
 <tile id="61" type="solid" />
 <tile id="62" type="solid" />
 <tile id="63" type="solid" />
 <tile id="64" type="solid" />
 <tile id="65" type="solid" />
 <tile id="66" type="solid" />
 <tile id="67" type="solid" />
 <tile id="68" type="solid" />
 <tile id="69" type="solid" />
 <tile id="70" type="solid" />
 <tile id="71" type="solid" />
 <tile id="72" type="solid" />
 <tile id="73" type="solid" />
 <tile id="74" type="solid" />
 <tile id="75" type="solid" />
 <tile id="76" type="solid" />
 <tile id="77" type="solid" />
 <tile id="78" type="solid" />
 <tile id="79" type="solid" />
 <tile id="80" type="solid" />
 <tile id="81" type="solid" />
 <tile id="82" type="solid" />
 <tile id="83" type="solid" />
 <tile id="84" type="solid" />
 <tile id="85" type="solid" />
 <tile id="86" type="solid" />
 <tile id="87" type="solid" />
 <tile id="88" type="solid" />
 <tile id="89" type="solid" />
 <tile id="90" type="solid" />
 <tile id="91" type="solid" />
 <tile id="92" type="solid" />
 <tile id="93" type="solid" />
 <tile id="94" type="solid" />
 <tile id="95" type="solid" />
 <tile id="96" type="solid" />
 <tile id="97" type="solid" />
 <tile id="98" type="solid" />
 <tile id="99" type="solid" />
 <tile id="100" type="solid" />
 <tile id="101" type="solid" />
 <tile id="102" type="solid" />
 <tile id="103" type="solid" />
 <tile id="104" type="solid" />
 <tile id="105" type="solid" />
 <tile id="106" type="solid" />
 <tile id="107" type="solid" />
 <tile id="108" type="solid" />
 <tile id="109" type="solid" />
 <tile id="110" type="solid" />
 <tile id="111" type="solid" />
 <tile id="112" type="solid" />
 <tile id="113" type="solid" />
 <tile id="114" type="solid" />
 <tile id="115" type="solid" />
 <tile id="116" type="solid" />
 <tile id="117" type="solid" />
 <tile id="118" type="solid" />
 <tile id="119" type="solid" />
 <tile id="120" type="solid" />
 <tile id="121" type="solid" />
 <tile id="122" type="solid" />
 <tile id="123" type="solid" />
 <tile id="124" type="solid" />
 <tile id="125" type="solid" />
 <tile id="126" type="solid" />
 <tile id="127" type="solid" />
 <tile id="128" type="solid" />
 <tile id="129" type="solid" />
 <tile id="130" type="solid" />
 <tile id="131" type="solid" />
 <tile id="132" type="solid" />
 <tile id="133" type="solid" />
 <tile id="134" type="solid" />
 <tile id="135" type="solid" />
 <tile id="136" type="solid" />
 <tile id="137" type="solid" />
 <tile id="138" type="solid" />
 <tile id="139" type="solid" />
 <tile id="140" type="solid" />
 <tile id="141" type="solid" />
 <tile id="142" type="solid" />
 <tile id="143" type="solid" />
 <tile id="144" type="solid" />
 <tile id="145" type="solid" />
 <tile id="146" type="solid" />
 <tile id="147" type="solid" />
 <tile id="148" type="solid" />
 <tile id="149" type="solid" />
 <tile id="150" type="solid" />
 <tile id="151" type="solid" />
 <tile id="152" type="solid" />
 <tile id="153" type="solid" />
 <tile id="154" type="solid" />
 <tile id="155" type="solid" />
 <tile id="156" type="solid" />
 <tile id="157" type="solid" />
 <tile id="158" type="solid" />
 <tile id="159" type="solid" />
 <tile id="160" type="solid" />
 <tile id="161" type="solid" />
 <tile id="162" type="solid" />
 <tile id="163" type="solid" />
 <tile id="164" type="solid" />
 <tile id="165" type="solid" />
 <tile id="166" type="solid" />
 <tile id="167" type="solid" />
 <tile id="168" type="solid" />
 <tile id="169" type="solid" />
 <tile id="170" type="solid" />
 <tile id="171" type="solid" />
 <tile id="172" type="solid" />
 <tile id="173" type="solid" />
 <tile id="174" type="solid" />
 <tile id="175" type="solid" />
 <tile id="176" type="solid" />
 <tile id="177" type="solid" />
 <tile id="178" type="solid" />
 <tile id="179" type="solid" />
 <tile id="180" type="solid" />
 <tile id="181" type="solid" />
 <tile id="182" type="solid" />
 <tile id="183" type="solid" />
 <tile id="184" type="solid" />
 <tile id="185" type="solid" />
 <tile id="186" type="solid" />
 <tile id="187" type="solid" />
 <tile id="188" type="solid" />
 <tile id="189" type="solid" />
 <tile id="190" type="solid" />
 <tile id="191" type="solid" />
 <tile id="192" type="platform" />
 <tile id="193" type="platform" />
 <tile id="194" type="platform" />
 <tile id="195" type="platform" />
 <tile id="196" type="spikes" />
 <tile id="197" type="breakable" />
 <tile id="216" type="solid" />
 <tile id="217" type="solid" />
 <tile id="218" type="solid" />
 <tile id="219" type="solid" />
 <tile id="220" type="solid" />
 <tile id="221" type="solid" />
 <tile id="222" type="solid" />
 <tile id="223" type="solid" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid" />
 <tile id="253" type="solid" />
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="280" type="solid" />
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid" />
 <tile id="284" type="solid" />
 <tile id="285" type="solid" />
 <tile id="286" type="solid" />
 <tile id="287" type="solid" />
 <tile id="312" type="solid" />
 <tile id="313" type="solid" />
 <tile id="314" type="solid" />
 <tile id="315" type="solid" />
 <tile id="316" type="solid" />
 <tile id="317" type="solid" />
 <tile id="318" type="solid" />
 <tile id="319" type="solid" />
 <tile id="921" type="ladder" />
 <tile id="930" type="spikes" />
 <tile id="948" type="spikes" />
 <tile id="949" type="spikes" />
 <tile id="953" type="ladder" />
 <tile id="954" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="955" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="956" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="957" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="962" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="963" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="964" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="965" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="966" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="967" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="968" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="969" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="970" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="971" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="972" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="973" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="974" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="975" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="976" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="977" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="980" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="981" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="982" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="983" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1016" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1017" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1018" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1019" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1020" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1021" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1022" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1023" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1024" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1025" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1026" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1027" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1028" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1029" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1030" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1031" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1032" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1033" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1034" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1035" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1036" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1037" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1038" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="1039" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="245">
  <animation>
   <frame tileid="245" duration="320" />
   <frame tileid="246" duration="320" />
   <frame tileid="247" duration="320" />
   <frame tileid="256" duration="320" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="320" />
   <frame tileid="275" duration="320" />
   <frame tileid="274" duration="320" />
   <frame tileid="276" duration="320" />
  </animation>
 </tile>
 <tile id="337">
  <animation>
   <frame tileid="337" duration="140" />
   <frame tileid="337" duration="140" />
   <frame tileid="310" duration="140" />
   <frame tileid="311" duration="140" />
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="170" />
   <frame tileid="367" duration="170" />
   <frame tileid="374" duration="170" />
   <frame tileid="384" duration="170" />
  </animation>
 </tile>
 <tile id="369">
  <animation>
   <frame tileid="369" duration="140" />
   <frame tileid="320" duration="140" />
   <frame tileid="339" duration="140" />
   <frame tileid="340" duration="140" />
  </animation>
 </tile>
 <tile id="370">
  <animation>
   <frame tileid="370" duration="140" />
   <frame tileid="341" duration="140" />
   <frame tileid="342" duration="140" />
   <frame tileid="342" duration="140" />
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="170" />
   <frame tileid="398" duration="170" />
   <frame tileid="398" duration="170" />
   <frame tileid="385" duration="170" />
  </animation>
 </tile>
 <tile id="413">
  <animation>
   <frame tileid="413" duration="200" />
   <frame tileid="352" duration="200" />
   <frame tileid="353" duration="200" />
   <frame tileid="354" duration="200" />
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="200" />
   <frame tileid="355" duration="200" />
   <frame tileid="356" duration="200" />
   <frame tileid="357" duration="200" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="150" />
   <frame tileid="386" duration="150" />
   <frame tileid="387" duration="150" />
   <frame tileid="388" duration="150" />
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="150" />
   <frame tileid="389" duration="150" />
   <frame tileid="399" duration="150" />
   <frame tileid="409" duration="150" />
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="150" />
   <frame tileid="416" duration="150" />
   <frame tileid="417" duration="150" />
   <frame tileid="418" duration="150" />
  </animation>
 </tile>
 <tile id="468">
  <animation>
   <frame tileid="468" duration="150" />
   <frame tileid="419" duration="150" />
   <frame tileid="420" duration="150" />
   <frame tileid="421" duration="150" />
  </animation>
 </tile>
 <tile id="469">
  <animation>
   <frame tileid="469" duration="150" />
   <frame tileid="426" duration="150" />
   <frame tileid="427" duration="150" />
   <frame tileid="428" duration="150" />
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="150" />
   <frame tileid="429" duration="150" />
   <frame tileid="430" duration="150" />
   <frame tileid="431" duration="150" />
  </animation>
 </tile>
 <tile id="471">
  <animation>
   <frame tileid="471" duration="150" />
   <frame tileid="441" duration="150" />
   <frame tileid="442" duration="150" />
   <frame tileid="443" duration="150" />
  </animation>
 </tile>
 <tile id="499">
  <animation>
   <frame tileid="499" duration="150" />
   <frame tileid="444" duration="150" />
   <frame tileid="445" duration="150" />
   <frame tileid="446" duration="150" />
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="150" />
   <frame tileid="447" duration="150" />
   <frame tileid="448" duration="150" />
   <frame tileid="449" duration="150" />
  </animation>
 </tile>
 <tile id="501">
  <animation>
   <frame tileid="501" duration="150" />
   <frame tileid="450" duration="150" />
   <frame tileid="451" duration="150" />
   <frame tileid="452" duration="150" />
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="150" />
   <frame tileid="453" duration="150" />
   <frame tileid="454" duration="150" />
   <frame tileid="455" duration="150" />
  </animation>
 </tile>
 <tile id="503">
  <animation>
   <frame tileid="503" duration="150" />
   <frame tileid="456" duration="150" />
   <frame tileid="457" duration="150" />
   <frame tileid="458" duration="150" />
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="200" />
   <frame tileid="520" duration="200" />
   <frame tileid="521" duration="200" />
   <frame tileid="522" duration="200" />
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="200" />
   <frame tileid="523" duration="200" />
   <frame tileid="524" duration="200" />
   <frame tileid="525" duration="200" />
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="150" />
   <frame tileid="459" duration="150" />
   <frame tileid="460" duration="150" />
   <frame tileid="461" duration="150" />
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="150" />
   <frame tileid="462" duration="150" />
   <frame tileid="463" duration="150" />
   <frame tileid="473" duration="150" />
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="150" />
   <frame tileid="474" duration="150" />
   <frame tileid="475" duration="150" />
   <frame tileid="476" duration="150" />
  </animation>
 </tile>
 <tile id="534">
  <animation>
   <frame tileid="534" duration="150" />
   <frame tileid="477" duration="150" />
   <frame tileid="478" duration="150" />
   <frame tileid="479" duration="150" />
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="150" />
   <frame tileid="480" duration="150" />
   <frame tileid="481" duration="150" />
   <frame tileid="482" duration="150" />
  </animation>
 </tile>
 <tile id="537">
  <animation>
   <frame tileid="537" duration="90" />
   <frame tileid="530" duration="90" />
   <frame tileid="539" duration="90" />
   <frame tileid="540" duration="90" />
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="90" />
   <frame tileid="541" duration="90" />
   <frame tileid="542" duration="90" />
   <frame tileid="543" duration="90" />
  </animation>
 </tile>
 <tile id="550">
  <animation>
   <frame tileid="550" duration="200" />
   <frame tileid="526" duration="200" />
   <frame tileid="527" duration="200" />
   <frame tileid="526" duration="200" />
  </animation>
 </tile>
 <tile id="551">
  <animation>
   <frame tileid="551" duration="200" />
   <frame tileid="528" duration="200" />
   <frame tileid="529" duration="200" />
   <frame tileid="528" duration="200" />
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="90" />
   <frame tileid="562" duration="90" />
   <frame tileid="571" duration="90" />
   <frame tileid="572" duration="90" />
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="90" />
   <frame tileid="573" duration="90" />
   <frame tileid="574" duration="90" />
   <frame tileid="575" duration="90" />
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="150" />
   <frame tileid="483" duration="150" />
   <frame tileid="484" duration="150" />
   <frame tileid="485" duration="150" />
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="150" />
   <frame tileid="486" duration="150" />
   <frame tileid="487" duration="150" />
   <frame tileid="488" duration="150" />
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="150" />
   <frame tileid="489" duration="150" />
   <frame tileid="490" duration="150" />
   <frame tileid="489" duration="150" />
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="150" />
   <frame tileid="491" duration="150" />
   <frame tileid="492" duration="150" />
   <frame tileid="493" duration="150" />
  </animation>
 </tile>
 <tile id="567">
  <animation>
   <frame tileid="567" duration="150" />
   <frame tileid="494" duration="150" />
   <frame tileid="495" duration="150" />
   <frame tileid="496" duration="150" />
  </animation>
 </tile>
 <tile id="569">
  <animation>
   <frame tileid="569" duration="90" />
   <frame tileid="544" duration="90" />
   <frame tileid="545" duration="90" />
   <frame tileid="546" duration="90" />
  </animation>
 </tile>
 <tile id="570">
  <animation>
   <frame tileid="570" duration="90" />
   <frame tileid="547" duration="90" />
   <frame tileid="548" duration="90" />
   <frame tileid="549" duration="90" />
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="110" />
   <frame tileid="582" duration="110" />
   <frame tileid="583" duration="110" />
   <frame tileid="586" duration="110" />
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="110" />
   <frame tileid="587" duration="110" />
   <frame tileid="588" duration="110" />
   <frame tileid="589" duration="110" />
  </animation>
 </tile>
 <tile id="584">
  <animation>
   <frame tileid="584" duration="90" />
   <frame tileid="554" duration="90" />
   <frame tileid="555" duration="90" />
   <frame tileid="556" duration="90" />
  </animation>
 </tile>
 <tile id="585">
  <animation>
   <frame tileid="585" duration="90" />
   <frame tileid="557" duration="90" />
   <frame tileid="558" duration="90" />
   <frame tileid="559" duration="90" />
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="150" />
   <frame tileid="497" duration="150" />
   <frame tileid="498" duration="150" />
   <frame tileid="505" duration="150" />
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="150" />
   <frame tileid="506" duration="150" />
   <frame tileid="507" duration="150" />
   <frame tileid="508" duration="150" />
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="150" />
   <frame tileid="509" duration="150" />
   <frame tileid="510" duration="150" />
   <frame tileid="511" duration="150" />
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="599" duration="150" />
   <frame tileid="512" duration="150" />
   <frame tileid="513" duration="150" />
   <frame tileid="514" duration="150" />
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="150" />
   <frame tileid="515" duration="150" />
   <frame tileid="516" duration="150" />
   <frame tileid="517" duration="150" />
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="130" />
   <frame tileid="606" duration="130" />
   <frame tileid="607" duration="130" />
   <frame tileid="614" duration="130" />
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="130" />
   <frame tileid="615" duration="130" />
   <frame tileid="616" duration="130" />
   <frame tileid="617" duration="130" />
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="604" duration="130" />
   <frame tileid="618" duration="130" />
   <frame tileid="619" duration="130" />
   <frame tileid="620" duration="130" />
  </animation>
 </tile>
 <tile id="610">
  <animation>
   <frame tileid="610" duration="110" />
   <frame tileid="590" duration="110" />
   <frame tileid="591" duration="110" />
   <frame tileid="592" duration="110" />
  </animation>
 </tile>
 <tile id="611">
  <animation>
   <frame tileid="611" duration="110" />
   <frame tileid="593" duration="110" />
   <frame tileid="594" duration="110" />
   <frame tileid="611" duration="110" />
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="130" />
   <frame tileid="621" duration="130" />
   <frame tileid="622" duration="130" />
   <frame tileid="623" duration="130" />
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="634" duration="130" />
   <frame tileid="624" duration="130" />
   <frame tileid="625" duration="130" />
   <frame tileid="626" duration="130" />
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="130" />
   <frame tileid="627" duration="130" />
   <frame tileid="628" duration="130" />
   <frame tileid="629" duration="130" />
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="130" />
   <frame tileid="630" duration="130" />
   <frame tileid="631" duration="130" />
   <frame tileid="632" duration="130" />
  </animation>
 </tile>
 <tile id="637">
  <animation>
   <frame tileid="637" duration="130" />
   <frame tileid="638" duration="130" />
   <frame tileid="639" duration="130" />
   <frame tileid="640" duration="130" />
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="665" duration="130" />
   <frame tileid="641" duration="130" />
   <frame tileid="642" duration="130" />
   <frame tileid="643" duration="130" />
  </animation>
 </tile>
 <tile id="666">
  <animation>
   <frame tileid="666" duration="130" />
   <frame tileid="644" duration="130" />
   <frame tileid="645" duration="130" />
   <frame tileid="646" duration="130" />
  </animation>
 </tile>
 <tile id="667">
  <animation>
   <frame tileid="667" duration="130" />
   <frame tileid="647" duration="130" />
   <frame tileid="648" duration="130" />
   <frame tileid="649" duration="130" />
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="130" />
   <frame tileid="650" duration="130" />
   <frame tileid="651" duration="130" />
   <frame tileid="652" duration="130" />
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="669" duration="130" />
   <frame tileid="653" duration="130" />
   <frame tileid="654" duration="130" />
   <frame tileid="655" duration="130" />
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="130" />
   <frame tileid="656" duration="130" />
   <frame tileid="657" duration="130" />
   <frame tileid="658" duration="130" />
  </animation>
 </tile>
 <tile id="698">
  <animation>
   <frame tileid="698" duration="130" />
   <frame tileid="659" duration="130" />
   <frame tileid="660" duration="130" />
   <frame tileid="661" duration="130" />
  </animation>
 </tile>
 <tile id="699">
  <animation>
   <frame tileid="699" duration="130" />
   <frame tileid="662" duration="130" />
   <frame tileid="663" duration="130" />
   <frame tileid="664" duration="130" />
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="130" />
   <frame tileid="670" duration="130" />
   <frame tileid="671" duration="130" />
   <frame tileid="672" duration="130" />
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="130" />
   <frame tileid="673" duration="130" />
   <frame tileid="674" duration="130" />
   <frame tileid="675" duration="130" />
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="130" />
   <frame tileid="676" duration="130" />
   <frame tileid="677" duration="130" />
   <frame tileid="678" duration="130" />
  </animation>
 </tile>
 <tile id="731">
  <animation>
   <frame tileid="731" duration="130" />
   <frame tileid="679" duration="130" />
   <frame tileid="680" duration="130" />
   <frame tileid="681" duration="130" />
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="732" duration="130" />
   <frame tileid="682" duration="130" />
   <frame tileid="683" duration="130" />
   <frame tileid="684" duration="130" />
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="150" />
   <frame tileid="736" duration="150" />
   <frame tileid="692" duration="150" />
   <frame tileid="693" duration="150" />
  </animation>
 </tile>
 <tile id="737">
  <animation>
   <frame tileid="737" duration="150" />
   <frame tileid="694" duration="150" />
   <frame tileid="695" duration="150" />
   <frame tileid="696" duration="150" />
  </animation>
 </tile>
 <tile id="738">
  <animation>
   <frame tileid="738" duration="150" />
   <frame tileid="702" duration="150" />
   <frame tileid="703" duration="150" />
   <frame tileid="710" duration="150" />
  </animation>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="739" duration="150" />
   <frame tileid="739" duration="150" />
   <frame tileid="711" duration="150" />
   <frame tileid="739" duration="150" />
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="150" />
   <frame tileid="712" duration="150" />
   <frame tileid="713" duration="150" />
   <frame tileid="714" duration="150" />
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="150" />
   <frame tileid="715" duration="150" />
   <frame tileid="716" duration="150" />
   <frame tileid="724" duration="150" />
  </animation>
 </tile>
 <tile id="770">
  <animation>
   <frame tileid="770" duration="150" />
   <frame tileid="725" duration="150" />
   <frame tileid="726" duration="150" />
   <frame tileid="727" duration="150" />
  </animation>
 </tile>
 <tile id="771">
  <animation>
   <frame tileid="771" duration="150" />
   <frame tileid="728" duration="150" />
   <frame tileid="734" duration="150" />
   <frame tileid="735" duration="150" />
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="150" />
   <frame tileid="742" duration="150" />
   <frame tileid="743" duration="150" />
   <frame tileid="744" duration="150" />
  </animation>
 </tile>
 <tile id="801">
  <animation>
   <frame tileid="801" duration="150" />
   <frame tileid="745" duration="150" />
   <frame tileid="746" duration="150" />
   <frame tileid="747" duration="150" />
  </animation>
 </tile>
 <tile id="802">
  <animation>
   <frame tileid="802" duration="150" />
   <frame tileid="748" duration="150" />
   <frame tileid="756" duration="150" />
   <frame tileid="757" duration="150" />
  </animation>
 </tile>
 <tile id="803">
  <animation>
   <frame tileid="803" duration="150" />
   <frame tileid="758" duration="150" />
   <frame tileid="759" duration="150" />
   <frame tileid="803" duration="150" />
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="150" />
   <frame tileid="760" duration="150" />
   <frame tileid="761" duration="150" />
   <frame tileid="760" duration="150" />
  </animation>
 </tile>
 <tile id="823">
  <animation>
   <frame tileid="823" duration="500" />
   <frame tileid="823" duration="500" />
   <frame tileid="793" duration="500" />
   <frame tileid="793" duration="500" />
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="400" />
   <frame tileid="825" duration="400" />
   <frame tileid="857" duration="400" />
   <frame tileid="866" duration="400" />
  </animation>
 </tile>
 <tile id="865">
  <animation>
   <frame tileid="865" duration="400" />
   <frame tileid="867" duration="400" />
   <frame tileid="868" duration="400" />
   <frame tileid="869" duration="400" />
  </animation>
 </tile>
 <tile id="896">
  <animation>
   <frame tileid="896" duration="400" />
   <frame tileid="870" duration="400" />
   <frame tileid="896" duration="400" />
   <frame tileid="871" duration="400" />
  </animation>
 </tile>
 <tile id="897">
  <animation>
   <frame tileid="897" duration="400" />
   <frame tileid="889" duration="400" />
   <frame tileid="897" duration="400" />
   <frame tileid="898" duration="400" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="-1">
   <wangcolor name="Ground" color="#f57d3d" tile="-1" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="2" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="3" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="4" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="5" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="6" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="7" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="8" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="9" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="10" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="11" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="13" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="16" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="17" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="18" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="19" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="20" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="21" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="22" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="24" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="25" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="26" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="27" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="28" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="29" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="30" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="31" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="32" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="33" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="34" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="35" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="36" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="37" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="38" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="39" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="40" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="41" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="42" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="43" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="48" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="49" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="50" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="51" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="52" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="53" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="54" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="55" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="56" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="57" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="58" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="59" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="60" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="61" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="62" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="63" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="64" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="65" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="67" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="68" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="69" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="70" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="71" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="72" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="73" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="74" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="75" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="76" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="77" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="78" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="79" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="80" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="81" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="82" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="83" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="84" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="85" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="86" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="88" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="89" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="90" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="92" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="93" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="94" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="95" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="96" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="97" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="98" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="99" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="100" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="102" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="103" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="104" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="105" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="106" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="107" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="108" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="109" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="110" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="111" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="114" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="115" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="116" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="117" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="118" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="119" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="120" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="121" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="122" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="123" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="124" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="126" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="127" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="128" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="129" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="130" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="131" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="132" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="133" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="135" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="136" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="137" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="138" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="139" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="140" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="141" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="142" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="143" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="144" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="145" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="146" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="149" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="150" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="152" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="153" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="154" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="155" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="156" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="157" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="158" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="159" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="160" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="161" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="162" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="163" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="164" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="165" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="166" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="167" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="168" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="169" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="170" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="171" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="172" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="173" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="174" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="175" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="176" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="177" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="178" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="179" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="180" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="181" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="182" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="183" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="184" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="185" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="186" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="187" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="188" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="189" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="191" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="216" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="217" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="218" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="219" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="220" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="223" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="248" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="249" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="250" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="251" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="252" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="253" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="254" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="255" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="280" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="281" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="282" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="283" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="284" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="285" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="286" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="287" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="312" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="313" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="314" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="315" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="316" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="317" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="318" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="319" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
 </wangsets>
</tileset>
