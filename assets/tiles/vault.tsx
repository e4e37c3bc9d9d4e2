<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="vault" tilewidth="16" tileheight="16" tilecount="448" columns="32">
 <image source="vault.png" width="512" height="224" />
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
 <tile id="244" type="ladder" />
 <tile id="245" type="spikes" />
 <tile id="246" type="spikes" />
 <tile id="247" type="spikes" />
 <tile id="248" type="solid" />
 <tile id="249" type="solid" />
 <tile id="250" type="solid" />
 <tile id="251" type="solid" />
 <tile id="252" type="solid" />
 <tile id="253" type="solid" />
 <tile id="254" type="solid" />
 <tile id="255" type="solid" />
 <tile id="263" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="264" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="265" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="266" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="276" type="ladder" />
 <tile id="280" type="solid" />
 <tile id="281" type="solid" />
 <tile id="282" type="solid" />
 <tile id="283" type="solid" />
 <tile id="284" type="solid" />
 <tile id="285" type="solid" />
 <tile id="286" type="solid" />
 <tile id="287" type="solid" />
 <tile id="308" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="309" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="310" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="311" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,0 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="312" type="solid" />
 <tile id="313" type="solid" />
 <tile id="314" type="solid" />
 <tile id="315" type="solid" />
 <tile id="316" type="solid" />
 <tile id="317" type="solid" />
 <tile id="318" type="solid" />
 <tile id="319" type="solid" />
 <tile id="327" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="328" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="329" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="330" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="344" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="345" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="346" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="347" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,8 16,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="348" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="349" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="350" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="351" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="352" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="353" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="354" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="355" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="363" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="364" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="365" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="366" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="367" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="368" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="369" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="370" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="371" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="372" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="373" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="374" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="388" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="389" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="390" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="391" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="407" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="408" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="409" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="410" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="411" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="412" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="413" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="414" type="solid">
  <objectgroup>
   <object id="1" x="0" y="0">
    <polygon points="0,8 16,16 0,16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="320" />
   <frame tileid="233" duration="320" />
   <frame tileid="234" duration="320" />
   <frame tileid="235" duration="320" />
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
