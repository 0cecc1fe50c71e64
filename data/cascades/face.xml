<?xml version="1.0"?>
<opencv_storage>
<cascade type_id="opencv-cascade-classifier">
 <stageType>BOOST</stageType>
 <featureType>LBP</featureType>
 <height>24</height>
 <width>24</width>
 <stageParams>
  <maxWeakCount>1150</maxWeakCount>
 </stageParams>
 <featureParams>
  <maxCatCount>256</maxCatCount>
 </featureParams>
 <stageNum>14</stageNum>
 <stages>
  <_>
   <maxWeakCount>3</maxWeakCount>
   <stageThreshold>2.45499998e-01</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>6</maxWeakCount>
   <stageThreshold>5.54499984e-01</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>8</maxWeakCount>
   <stageThreshold>5.48500001e-01</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>11</maxWeakCount>
   <stageThreshold>5.79500020e-01</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>15</maxWeakCount>
   <stageThreshold>6.19499981e-01</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>20</maxWeakCount>
   <stageThreshold>6.70499980e-01</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>26</maxWeakCount>
   <stageThreshold>8.76500010e-01</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>34</maxWeakCount>
   <stageThreshold>1.01450002e+00</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 61 286331185 83951617 285802509 218963229 -2002214725 34078728 655371 185076489</internalNodes>
     <leafValues>6.49999976e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 2114560 20736 2098176 857767697 16452 4160 -1460777771 2119029</internalNodes>
     <leafValues>1.00000001e-01 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 254 0 56557649 0 821559376 53162811 1065294715 547893488 -1292357392</internalNodes>
     <leafValues>8.90000015e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 1677714059 254467 0 1073987587 1346584578 1073954819 1074249734 1430650823</internalNodes>
     <leafValues>8.10000002e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 267 1426129418 1431764992 65538 274661391 1342177802 196608 2 131074</internalNodes>
     <leafValues>8.90000015e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 600 16843275 16904963 0 -805243136 1078280270 1090842690 1087685828 -733676092</internalNodes>
     <leafValues>8.29999968e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 989 268439560 823136272 268435727 286327125 402655256 823132160 991444991 1056964617</internalNodes>
     <leafValues>8.50000009e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 293 -1431426545 787417695 704654083 709245751 -50429 72618567 -201378937 1918137172</internalNodes>
     <leafValues>6.10000007e-02 -9.89999995e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>45</maxWeakCount>
   <stageThreshold>1.19850004e+00</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 61 286331185 83951617 285802509 218963229 -2002214725 34078728 655371 185076489</internalNodes>
     <leafValues>6.49999976e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 2114560 20736 2098176 857767697 16452 4160 -1460777771 2119029</internalNodes>
     <leafValues>1.00000001e-01 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 254 0 56557649 0 821559376 53162811 1065294715 547893488 -1292357392</internalNodes>
     <leafValues>8.90000015e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 1677714059 254467 0 1073987587 1346584578 1073954819 1074249734 1430650823</internalNodes>
     <leafValues>8.10000002e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 267 1426129418 1431764992 65538 274661391 1342177802 196608 2 131074</internalNodes>
     <leafValues>8.90000015e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 600 16843275 16904963 0 -805243136 1078280270 1090842690 1087685828 -733676092</internalNodes>
     <leafValues>8.29999968e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 989 268439560 823136272 268435727 286327125 402655256 823132160 991444991 1056964617</internalNodes>
     <leafValues>8.50000009e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 293 -1431426545 787417695 704654083 709245751 -50429 72618567 -201378937 1918137172</internalNodes>
     <leafValues>6.10000007e-02 -9.89999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 574 269488369 990597136 1265891 35340289 176818426 864747674 33685523 51052554</internalNodes>
     <leafValues>7.00000003e-02 -8.39999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 942 1346371839 -2817719 1375863499 1107492875 1346371658 1342181384 1078070859 1124270351</internalNodes>
     <leafValues>6.40000030e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 673 285216904 318853504 268439792 1358975056 650 262280 131298 4194304</internalNodes>
     <leafValues>1.07000001e-01 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 758 -1081139952 -2037448704 1594168593 67899524 -1635598592 102400 352358400 307600</internalNodes>
     <leafValues>8.69999975e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 660 598680107 34029570 131072 212994 34013699 196610 1073954819 1078260292</internalNodes>
     <leafValues>1.12000003e-01 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 566 282071248 -2142236464 10027213 5308637 -3622144 -1341617464 -1156873472 1608376</internalNodes>
     <leafValues>7.50000030e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 508 1058019837 -14870528 1580283 168820752 512235768 -83294200 134219963 973735944</internalNodes>
     <leafValues>5.29999994e-02 -9.79999974e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 814 -1347484927 804254703 214762565 -1930450707 733950755 61844463 790529 15572981</internalNodes>
     <leafValues>5.70000000e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 456 176750593 -1964015608 110979 42973677 -1158086144 -1275072000 8962289 -1325614096</internalNodes>
     <leafValues>6.80000037e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 784 1104110287 254091 4194306 1073995843 1346519110 1073790978 1413857351 1430650871</internalNodes>
     <leafValues>7.19999969e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 268 1358975112 1360469250 1069266 1880297986 1074315470 279040 4509914 12288</internalNodes>
     <leafValues>8.69999975e-02 -5.70000000e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>68</maxWeakCount>
   <stageThreshold>1.28950000e+00</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 61 286331185 83951617 285802509 218963229 -2002214725 34078728 655371 185076489</internalNodes>
     <leafValues>6.49999976e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 2114560 20736 2098176 857767697 16452 4160 -1460777771 2119029</internalNodes>
     <leafValues>1.00000001e-01 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 254 0 56557649 0 821559376 53162811 1065294715 547893488 -1292357392</internalNodes>
     <leafValues>8.90000015e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 1677714059 254467 0 1073987587 1346584578 1073954819 1074249734 1430650823</internalNodes>
     <leafValues>8.10000002e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 267 1426129418 1431764992 65538 274661391 1342177802 196608 2 131074</internalNodes>
     <leafValues>8.90000015e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 600 16843275 16904963 0 -805243136 1078280270 1090842690 1087685828 -733676092</internalNodes>
     <leafValues>8.29999968e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 989 268439560 823136272 268435727 286327125 402655256 823132160 991444991 1056964617</internalNodes>
     <leafValues>8.50000009e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 293 -1431426545 787417695 704654083 709245751 -50429 72618567 -201378937 1918137172</internalNodes>
     <leafValues>6.10000007e-02 -9.89999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 574 269488369 990597136 1265891 35340289 176818426 864747674 33685523 51052554</internalNodes>
     <leafValues>7.00000003e-02 -8.39999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 942 1346371839 -2817719 1375863499 1107492875 1346371658 1342181384 1078070859 1124270351</internalNodes>
     <leafValues>6.40000030e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 673 285216904 318853504 268439792 1358975056 650 262280 131298 4194304</internalNodes>
     <leafValues>1.07000001e-01 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 758 -1081139952 -2037448704 1594168593 67899524 -1635598592 102400 352358400 307600</internalNodes>
     <leafValues>8.69999975e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 660 598680107 34029570 131072 212994 34013699 196610 1073954819 1078260292</internalNodes>
     <leafValues>1.12000003e-01 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 566 282071248 -2142236464 10027213 5308637 -3622144 -1341617464 -1156873472 1608376</internalNodes>
     <leafValues>7.50000030e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 508 1058019837 -14870528 1580283 168820752 512235768 -83294200 134219963 973735944</internalNodes>
     <leafValues>5.29999994e-02 -9.79999974e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 814 -1347484927 804254703 214762565 -1930450707 733950755 61844463 790529 15572981</internalNodes>
     <leafValues>5.70000000e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 456 176750593 -1964015608 110979 42973677 -1158086144 -1275072000 8962289 -1325614096</internalNodes>
     <leafValues>6.80000037e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 784 1104110287 254091 4194306 1073995843 1346519110 1073790978 1413857351 1430650871</internalNodes>
     <leafValues>7.19999969e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 268 1358975112 1360469250 1069266 1880297986 1074315470 279040 4509914 12288</internalNodes>
     <leafValues>8.69999975e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 542 -2146899381 1077329 131072 5722453 -1979577786 0 -1435784369 -1336017027</internalNodes>
     <leafValues>5.00000007e-02 -1.09999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 362 -1610608560 -288603956 302142279 -288398593 4198480 -1069285312 268448119 -949078153</internalNodes>
     <leafValues>6.30000010e-02 -8.69999975e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 727 -23893 122882 1073741824 1073799170 1346519042 16384 1073790976 1078260548</internalNodes>
     <leafValues>9.39999968e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 60 25182336 -2055204480 96799104 -807454723 75560163 8396936 1123239 126696363</internalNodes>
     <leafValues>7.29999989e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 602 587723267 253952 49152 1073800194 1090998275 1073987586 1346892545 1413873607</internalNodes>
     <leafValues>8.20000023e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 274 251659597 857874363 224 -1221394957 8913149 33555200 77878781 656692725</internalNodes>
     <leafValues>6.10000007e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 359 598735851 36432554 196608 4440226 5210690 246019 196610 1205860351</internalNodes>
     <leafValues>6.30000010e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 4 1347440716 1960145109 5242892 1425920221 -1339028916 -1330114552 -1342174712 806363136</internalNodes>
     <leafValues>8.90000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 117 17826109 1026621457 321927677 -47181648 -1417147718 -1080555352 -1565478736 -1330642768</internalNodes>
     <leafValues>4.19999994e-02 -1.08999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 773 64 -288601916 0 -967573440 324022866 2004767482 922776439 2003828848</internalNodes>
     <leafValues>9.89999995e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 965 13296 704 318771968 251658432 855702527 -1566572118 930446335 27263008</internalNodes>
     <leafValues>8.20000023e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 133 285323691 268497152 67207338 -737872448 791904395 318808064 32911 45440</internalNodes>
     <leafValues>5.60000017e-02 -7.69999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 992 268439564 886116381 436209870 207423247 1047530496 930101260 -1433753074 708446730</internalNodes>
     <leafValues>7.90000036e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 301 -1366541816 799934987 12527 705298986 1920086100 863457367 536891637 846205821</internalNodes>
     <leafValues>8.69999975e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 618 -1346432431 -1308667792 4336 271644151 -1073803520 13763072 -1902600432 -2145321136</internalNodes>
     <leafValues>5.49999997e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 615 867267050 20864 8192 4096 1052736 16781312 269505648 1431434239</internalNodes>
     <leafValues>5.99999987e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 938 4194510 2134966336 1346371786 1342308360 1107313734 1681915904 1463830391 1929379842</internalNodes>
     <leafValues>8.20000023e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 114 620761508 11014536 218182017 -807594731 -1215235077 25736105 721796919 127738753</internalNodes>
     <leafValues>6.49999976e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 643 142607615 -1350479344 -1040121853 -1576976127 183110346 -2104841574 1174553155 -146607166</internalNodes>
     <leafValues>4.80000004e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 786 13639278 -17031427 38013486 544475214 482348670 -170125060 235409277 1355810884</internalNodes>
     <leafValues>7.59999976e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 480 1359048778 319017728 269709410 1930653952 1074315470 50349568 1082310890 1077997764</internalNodes>
     <leafValues>7.50000030e-02 -6.49999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 881 2145377231 720899 524290 213058 1180647491 197122 1073987586 1879571303</internalNodes>
     <leafValues>6.19999990e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 289 271078604 277401804 170876110 587071455 1998606656 1895825536 930051943 810956610</internalNodes>
     <leafValues>7.29999989e-02 -5.79999983e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>102</maxWeakCount>
   <stageThreshold>1.41050005e+00</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 61 286331185 83951617 285802509 218963229 -2002214725 34078728 655371 185076489</internalNodes>
     <leafValues>6.49999976e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 2114560 20736 2098176 857767697 16452 4160 -1460777771 2119029</internalNodes>
     <leafValues>1.00000001e-01 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 254 0 56557649 0 821559376 53162811 1065294715 547893488 -1292357392</internalNodes>
     <leafValues>8.90000015e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 1677714059 254467 0 1073987587 1346584578 1073954819 1074249734 1430650823</internalNodes>
     <leafValues>8.10000002e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 267 1426129418 1431764992 65538 274661391 1342177802 196608 2 131074</internalNodes>
     <leafValues>8.90000015e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 600 16843275 16904963 0 -805243136 1078280270 1090842690 1087685828 -733676092</internalNodes>
     <leafValues>8.29999968e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 989 268439560 823136272 268435727 286327125 402655256 823132160 991444991 1056964617</internalNodes>
     <leafValues>8.50000009e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 293 -1431426545 787417695 704654083 709245751 -50429 72618567 -201378937 1918137172</internalNodes>
     <leafValues>6.10000007e-02 -9.89999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 574 269488369 990597136 1265891 35340289 176818426 864747674 33685523 51052554</internalNodes>
     <leafValues>7.00000003e-02 -8.39999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 942 1346371839 -2817719 1375863499 1107492875 1346371658 1342181384 1078070859 1124270351</internalNodes>
     <leafValues>6.40000030e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 673 285216904 318853504 268439792 1358975056 650 262280 131298 4194304</internalNodes>
     <leafValues>1.07000001e-01 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 758 -1081139952 -2037448704 1594168593 67899524 -1635598592 102400 352358400 307600</internalNodes>
     <leafValues>8.69999975e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 660 598680107 34029570 131072 212994 34013699 196610 1073954819 1078260292</internalNodes>
     <leafValues>1.12000003e-01 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 566 282071248 -2142236464 10027213 5308637 -3622144 -1341617464 -1156873472 1608376</internalNodes>
     <leafValues>7.50000030e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 508 1058019837 -14870528 1580283 168820752 512235768 -83294200 134219963 973735944</internalNodes>
     <leafValues>5.29999994e-02 -9.79999974e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 814 -1347484927 804254703 214762565 -1930450707 733950755 61844463 790529 15572981</internalNodes>
     <leafValues>5.70000000e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 456 176750593 -1964015608 110979 42973677 -1158086144 -1275072000 8962289 -1325614096</internalNodes>
     <leafValues>6.80000037e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 784 1104110287 254091 4194306 1073995843 1346519110 1073790978 1413857351 1430650871</internalNodes>
     <leafValues>7.19999969e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 268 1358975112 1360469250 1069266 1880297986 1074315470 279040 4509914 12288</internalNodes>
     <leafValues>8.69999975e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 542 -2146899381 1077329 131072 5722453 -1979577786 0 -1435784369 -1336017027</internalNodes>
     <leafValues>5.00000007e-02 -1.09999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 362 -1610608560 -288603956 302142279 -288398593 4198480 -1069285312 268448119 -949078153</internalNodes>
     <leafValues>6.30000010e-02 -8.69999975e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 727 -23893 122882 1073741824 1073799170 1346519042 16384 1073790976 1078260548</internalNodes>
     <leafValues>9.39999968e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 60 25182336 -2055204480 96799104 -807454723 75560163 8396936 1123239 126696363</internalNodes>
     <leafValues>7.29999989e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 602 587723267 253952 49152 1073800194 1090998275 1073987586 1346892545 1413873607</internalNodes>
     <leafValues>8.20000023e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 274 251659597 857874363 224 -1221394957 8913149 33555200 77878781 656692725</internalNodes>
     <leafValues>6.10000007e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 359 598735851 36432554 196608 4440226 5210690 246019 196610 1205860351</internalNodes>
     <leafValues>6.30000010e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 4 1347440716 1960145109 5242892 1425920221 -1339028916 -1330114552 -1342174712 806363136</internalNodes>
     <leafValues>8.90000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 117 17826109 1026621457 321927677 -47181648 -1417147718 -1080555352 -1565478736 -1330642768</internalNodes>
     <leafValues>4.19999994e-02 -1.08999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 773 64 -288601916 0 -967573440 324022866 2004767482 922776439 2003828848</internalNodes>
     <leafValues>9.89999995e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 965 13296 704 318771968 251658432 855702527 -1566572118 930446335 27263008</internalNodes>
     <leafValues>8.20000023e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 133 285323691 268497152 67207338 -737872448 791904395 318808064 32911 45440</internalNodes>
     <leafValues>5.60000017e-02 -7.69999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 992 268439564 886116381 436209870 207423247 1047530496 930101260 -1433753074 708446730</internalNodes>
     <leafValues>7.90000036e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 301 -1366541816 799934987 12527 705298986 1920086100 863457367 536891637 846205821</internalNodes>
     <leafValues>8.69999975e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 618 -1346432431 -1308667792 4336 271644151 -1073803520 13763072 -1902600432 -2145321136</internalNodes>
     <leafValues>5.49999997e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 615 867267050 20864 8192 4096 1052736 16781312 269505648 1431434239</internalNodes>
     <leafValues>5.99999987e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 938 4194510 2134966336 1346371786 1342308360 1107313734 1681915904 1463830391 1929379842</internalNodes>
     <leafValues>8.20000023e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 114 620761508 11014536 218182017 -807594731 -1215235077 25736105 721796919 127738753</internalNodes>
     <leafValues>6.49999976e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 643 142607615 -1350479344 -1040121853 -1576976127 183110346 -2104841574 1174553155 -146607166</internalNodes>
     <leafValues>4.80000004e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 786 13639278 -17031427 38013486 544475214 482348670 -170125060 235409277 1355810884</internalNodes>
     <leafValues>7.59999976e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 480 1359048778 319017728 269709410 1930653952 1074315470 50349568 1082310890 1077997764</internalNodes>
     <leafValues>7.50000030e-02 -6.49999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 881 2145377231 720899 524290 213058 1180647491 197122 1073987586 1879571303</internalNodes>
     <leafValues>6.19999990e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 289 271078604 277401804 170876110 587071455 1998606656 1895825536 930051943 810956610</internalNodes>
     <leafValues>7.29999989e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 596 -1041 1644950154 1610850306 1073869506 -1050065 17547274 573030406 1078260672</internalNodes>
     <leafValues>6.80000037e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 986 -263174076 1917931605 -225527226 610092383 -100657140 859047948 -1086410897 931072863</internalNodes>
     <leafValues>5.49999997e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 604 -1073741905 -2138833021 1073856512 -1069023867 -1043902461 1078051904 1078444035 -733610003</internalNodes>
     <leafValues>4.69999984e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 159 150999312 218118416 521475360 259857808 194526193 12104360 1056977696 227541248</internalNodes>
     <leafValues>7.69999996e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 451 1041243261 -10740708 167774943 705167368 -16246760 -15132668 -1710698785 973801992</internalNodes>
     <leafValues>4.60000001e-02 -8.20000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 395 16783376 139292888 65536 13439449 -1157039360 870317051 705215280 548976888</internalNodes>
     <leafValues>8.29999968e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 436 721433104 -1356199262 285217072 -284426112 33557299 1191183118 83891511 1459880247</internalNodes>
     <leafValues>7.00000003e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 718 38486767 732953519 28738 304012235 12927055 133151439 282415172 1423186128</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 169 -1431688389 -1080295595 570434048 -28246187 -1414853973 587857920 -1440052694 -229583792</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 767 251665744 -1928560512 1459683345 -274923247 -1886864406 243958442 252182528 800981120</internalNodes>
     <leafValues>5.70000000e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 269 -976924607 84742144 4521985 -976416495 1077949171 4128 13043 -943688713</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 208 200 285278208 7352432 269578242 540878 0 4255944 8192</internalNodes>
     <leafValues>9.09999982e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 527 357900971 916385 57472 -1061027872 1440170063 520779 -716705721 -188416052</internalNodes>
     <leafValues>5.70000000e-02 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 740 1392885998 1392754688 32800 1359077376 492206 21504 500450 1883630144</internalNodes>
     <leafValues>6.10000007e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 371 536885488 -288454424 826282255 -366082962 -1073713040 -956295288 269496627 1459945516</internalNodes>
     <leafValues>6.10000007e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 240 430972920 1060969917 2730 1061109759 231481276 12059064 1608335359 284694780</internalNodes>
     <leafValues>5.40000014e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 263 1035540785 27128317 488182017 234700217 -1145192449 -1583810071 -1145455839 12631216</internalNodes>
     <leafValues>4.89999987e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 909 587234154 583052258 1363149312 -494927360 33585023 33554562 1397847927 1968504832</internalNodes>
     <leafValues>7.19999969e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 581 707267085 -1498804144 -260045499 1882198417 1328158478 1147928606 1459617797 -185589520</internalNodes>
     <leafValues>6.40000030e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 387 248257789 -3302388 168298651 168298504 -1903686584 2136672256 -1970632021 976882216</internalNodes>
     <leafValues>4.69999984e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 666 594485771 114688 1073741824 1073790976 1078018563 16384 1073856512 1078261573</internalNodes>
     <leafValues>9.79999974e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 101 285290753 134238464 21754056 -1946029647 529111691 -1325277183 33783939 233604</internalNodes>
     <leafValues>6.30000010e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 813 -49991423 -324730880 -550931711 -1073642491 -1584549631 34819 270077969 9015472</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 654 -278 247936 1073774592 -1073490816 -787824638 32896 1073791040 1078253509</internalNodes>
     <leafValues>7.59999976e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 565 285233613 2004811855 864777167 859509515 179024619 1941873389 59441579 319422664</internalNodes>
     <leafValues>4.80000004e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 599 590062347 520192 196610 50178 43729411 471043 6505283 1346696004</internalNodes>
     <leafValues>8.20000023e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 828 541067519 -1343289089 1124607 -805369633 722473591 2013090047 877688183 2012479600</internalNodes>
     <leafValues>4.89999987e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 300 -1969221889 -289111330 -2139062065 38406226 -2111526321 1073741891 33555 1915748947</internalNodes>
     <leafValues>6.70000017e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 414 1091593256 85282832 16384 68243472 1140870250 67125248 1140871282 1158729842</internalNodes>
     <leafValues>8.29999968e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 981 4200671 -11466667 -565543937 1526927635 -939504690 -104714034 1593854719 1529020699</internalNodes>
     <leafValues>3.70000005e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 430 2146435055 572779243 50397184 -1561861950 51331587 17023079 17236291 1205859815</internalNodes>
     <leafValues>4.30000015e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 30 286282064 284520788 111244 76936693 880807936 -1800400616 -1442772992 1048720</internalNodes>
     <leafValues>8.90000015e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 319 319820121 148730109 5313307 5837265 -1080460519 872414207 -1146568769 716749496</internalNodes>
     <leafValues>4.19999994e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 805 -50895 -273743872 9371904 -1064959840 -846397643 308480 -578488907 -1065028336</internalNodes>
     <leafValues>3.40000018e-02 -9.09999982e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>204</maxWeakCount>
   <stageThreshold>1.54149997e+00</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 61 286331185 83951617 285802509 218963229 -2002214725 34078728 655371 185076489</internalNodes>
     <leafValues>6.49999976e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 2114560 20736 2098176 857767697 16452 4160 -1460777771 2119029</internalNodes>
     <leafValues>1.00000001e-01 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 254 0 56557649 0 821559376 53162811 1065294715 547893488 -1292357392</internalNodes>
     <leafValues>8.90000015e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 1677714059 254467 0 1073987587 1346584578 1073954819 1074249734 1430650823</internalNodes>
     <leafValues>8.10000002e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 267 1426129418 1431764992 65538 274661391 1342177802 196608 2 131074</internalNodes>
     <leafValues>8.90000015e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 600 16843275 16904963 0 -805243136 1078280270 1090842690 1087685828 -733676092</internalNodes>
     <leafValues>8.29999968e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 989 268439560 823136272 268435727 286327125 402655256 823132160 991444991 1056964617</internalNodes>
     <leafValues>8.50000009e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 293 -1431426545 787417695 704654083 709245751 -50429 72618567 -201378937 1918137172</internalNodes>
     <leafValues>6.10000007e-02 -9.89999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 574 269488369 990597136 1265891 35340289 176818426 864747674 33685523 51052554</internalNodes>
     <leafValues>7.00000003e-02 -8.39999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 942 1346371839 -2817719 1375863499 1107492875 1346371658 1342181384 1078070859 1124270351</internalNodes>
     <leafValues>6.40000030e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 673 285216904 318853504 268439792 1358975056 650 262280 131298 4194304</internalNodes>
     <leafValues>1.07000001e-01 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 758 -1081139952 -2037448704 1594168593 67899524 -1635598592 102400 352358400 307600</internalNodes>
     <leafValues>8.69999975e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 660 598680107 34029570 131072 212994 34013699 196610 1073954819 1078260292</internalNodes>
     <leafValues>1.12000003e-01 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 566 282071248 -2142236464 10027213 5308637 -3622144 -1341617464 -1156873472 1608376</internalNodes>
     <leafValues>7.50000030e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 508 1058019837 -14870528 1580283 168820752 512235768 -83294200 134219963 973735944</internalNodes>
     <leafValues>5.29999994e-02 -9.79999974e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 814 -1347484927 804254703 214762565 -1930450707 733950755 61844463 790529 15572981</internalNodes>
     <leafValues>5.70000000e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 456 176750593 -1964015608 110979 42973677 -1158086144 -1275072000 8962289 -1325614096</internalNodes>
     <leafValues>6.80000037e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 784 1104110287 254091 4194306 1073995843 1346519110 1073790978 1413857351 1430650871</internalNodes>
     <leafValues>7.19999969e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 268 1358975112 1360469250 1069266 1880297986 1074315470 279040 4509914 12288</internalNodes>
     <leafValues>8.69999975e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 542 -2146899381 1077329 131072 5722453 -1979577786 0 -1435784369 -1336017027</internalNodes>
     <leafValues>5.00000007e-02 -1.09999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 362 -1610608560 -288603956 302142279 -288398593 4198480 -1069285312 268448119 -949078153</internalNodes>
     <leafValues>6.30000010e-02 -8.69999975e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 727 -23893 122882 1073741824 1073799170 1346519042 16384 1073790976 1078260548</internalNodes>
     <leafValues>9.39999968e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 60 25182336 -2055204480 96799104 -807454723 75560163 8396936 1123239 126696363</internalNodes>
     <leafValues>7.29999989e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 602 587723267 253952 49152 1073800194 1090998275 1073987586 1346892545 1413873607</internalNodes>
     <leafValues>8.20000023e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 274 251659597 857874363 224 -1221394957 8913149 33555200 77878781 656692725</internalNodes>
     <leafValues>6.10000007e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 359 598735851 36432554 196608 4440226 5210690 246019 196610 1205860351</internalNodes>
     <leafValues>6.30000010e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 4 1347440716 1960145109 5242892 1425920221 -1339028916 -1330114552 -1342174712 806363136</internalNodes>
     <leafValues>8.90000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 117 17826109 1026621457 321927677 -47181648 -1417147718 -1080555352 -1565478736 -1330642768</internalNodes>
     <leafValues>4.19999994e-02 -1.08999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 773 64 -288601916 0 -967573440 324022866 2004767482 922776439 2003828848</internalNodes>
     <leafValues>9.89999995e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 965 13296 704 318771968 251658432 855702527 -1566572118 930446335 27263008</internalNodes>
     <leafValues>8.20000023e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 133 285323691 268497152 67207338 -737872448 791904395 318808064 32911 45440</internalNodes>
     <leafValues>5.60000017e-02 -7.69999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 992 268439564 886116381 436209870 207423247 1047530496 930101260 -1433753074 708446730</internalNodes>
     <leafValues>7.90000036e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 301 -1366541816 799934987 12527 705298986 1920086100 863457367 536891637 846205821</internalNodes>
     <leafValues>8.69999975e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 618 -1346432431 -1308667792 4336 271644151 -1073803520 13763072 -1902600432 -2145321136</internalNodes>
     <leafValues>5.49999997e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 615 867267050 20864 8192 4096 1052736 16781312 269505648 1431434239</internalNodes>
     <leafValues>5.99999987e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 938 4194510 2134966336 1346371786 1342308360 1107313734 1681915904 1463830391 1929379842</internalNodes>
     <leafValues>8.20000023e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 114 620761508 11014536 218182017 -807594731 -1215235077 25736105 721796919 127738753</internalNodes>
     <leafValues>6.49999976e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 643 142607615 -1350479344 -1040121853 -1576976127 183110346 -2104841574 1174553155 -146607166</internalNodes>
     <leafValues>4.80000004e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 786 13639278 -17031427 38013486 544475214 482348670 -170125060 235409277 1355810884</internalNodes>
     <leafValues>7.59999976e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 480 1359048778 319017728 269709410 1930653952 1074315470 50349568 1082310890 1077997764</internalNodes>
     <leafValues>7.50000030e-02 -6.49999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 881 2145377231 720899 524290 213058 1180647491 197122 1073987586 1879571303</internalNodes>
     <leafValues>6.19999990e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 289 271078604 277401804 170876110 587071455 1998606656 1895825536 930051943 810956610</internalNodes>
     <leafValues>7.29999989e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 596 -1041 1644950154 1610850306 1073869506 -1050065 17547274 573030406 1078260672</internalNodes>
     <leafValues>6.80000037e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 986 -263174076 1917931605 -225527226 610092383 -100657140 859047948 -1086410897 931072863</internalNodes>
     <leafValues>5.49999997e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 604 -1073741905 -2138833021 1073856512 -1069023867 -1043902461 1078051904 1078444035 -733610003</internalNodes>
     <leafValues>4.69999984e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 159 150999312 218118416 521475360 259857808 194526193 12104360 1056977696 227541248</internalNodes>
     <leafValues>7.69999996e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 451 1041243261 -10740708 167774943 705167368 -16246760 -15132668 -1710698785 973801992</internalNodes>
     <leafValues>4.60000001e-02 -8.20000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 395 16783376 139292888 65536 13439449 -1157039360 870317051 705215280 548976888</internalNodes>
     <leafValues>8.29999968e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 436 721433104 -1356199262 285217072 -284426112 33557299 1191183118 83891511 1459880247</internalNodes>
     <leafValues>7.00000003e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 718 38486767 732953519 28738 304012235 12927055 133151439 282415172 1423186128</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 169 -1431688389 -1080295595 570434048 -28246187 -1414853973 587857920 -1440052694 -229583792</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 767 251665744 -1928560512 1459683345 -274923247 -1886864406 243958442 252182528 800981120</internalNodes>
     <leafValues>5.70000000e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 269 -976924607 84742144 4521985 -976416495 1077949171 4128 13043 -943688713</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 208 200 285278208 7352432 269578242 540878 0 4255944 8192</internalNodes>
     <leafValues>9.09999982e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 527 357900971 916385 57472 -1061027872 1440170063 520779 -716705721 -188416052</internalNodes>
     <leafValues>5.70000000e-02 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 740 1392885998 1392754688 32800 1359077376 492206 21504 500450 1883630144</internalNodes>
     <leafValues>6.10000007e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 371 536885488 -288454424 826282255 -366082962 -1073713040 -956295288 269496627 1459945516</internalNodes>
     <leafValues>6.10000007e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 240 430972920 1060969917 2730 1061109759 231481276 12059064 1608335359 284694780</internalNodes>
     <leafValues>5.40000014e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 263 1035540785 27128317 488182017 234700217 -1145192449 -1583810071 -1145455839 12631216</internalNodes>
     <leafValues>4.89999987e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 909 587234154 583052258 1363149312 -494927360 33585023 33554562 1397847927 1968504832</internalNodes>
     <leafValues>7.19999969e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 581 707267085 -1498804144 -260045499 1882198417 1328158478 1147928606 1459617797 -185589520</internalNodes>
     <leafValues>6.40000030e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 387 248257789 -3302388 168298651 168298504 -1903686584 2136672256 -1970632021 976882216</internalNodes>
     <leafValues>4.69999984e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 666 594485771 114688 1073741824 1073790976 1078018563 16384 1073856512 1078261573</internalNodes>
     <leafValues>9.79999974e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 101 285290753 134238464 21754056 -1946029647 529111691 -1325277183 33783939 233604</internalNodes>
     <leafValues>6.30000010e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 813 -49991423 -324730880 -550931711 -1073642491 -1584549631 34819 270077969 9015472</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 654 -278 247936 1073774592 -1073490816 -787824638 32896 1073791040 1078253509</internalNodes>
     <leafValues>7.59999976e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 565 285233613 2004811855 864777167 859509515 179024619 1941873389 59441579 319422664</internalNodes>
     <leafValues>4.80000004e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 599 590062347 520192 196610 50178 43729411 471043 6505283 1346696004</internalNodes>
     <leafValues>8.20000023e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 828 541067519 -1343289089 1124607 -805369633 722473591 2013090047 877688183 2012479600</internalNodes>
     <leafValues>4.89999987e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 300 -1969221889 -289111330 -2139062065 38406226 -2111526321 1073741891 33555 1915748947</internalNodes>
     <leafValues>6.70000017e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 414 1091593256 85282832 16384 68243472 1140870250 67125248 1140871282 1158729842</internalNodes>
     <leafValues>8.29999968e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 981 4200671 -11466667 -565543937 1526927635 -939504690 -104714034 1593854719 1529020699</internalNodes>
     <leafValues>3.70000005e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 430 2146435055 572779243 50397184 -1561861950 51331587 17023079 17236291 1205859815</internalNodes>
     <leafValues>4.30000015e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 30 286282064 284520788 111244 76936693 880807936 -1800400616 -1442772992 1048720</internalNodes>
     <leafValues>8.90000015e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 319 319820121 148730109 5313307 5837265 -1080460519 872414207 -1146568769 716749496</internalNodes>
     <leafValues>4.19999994e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 805 -50895 -273743872 9371904 -1064959840 -846397643 308480 -578488907 -1065028336</internalNodes>
     <leafValues>3.40000018e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 563 4177 -50069504 16913695 167772177 -2002216816 -603280752 657459 34144304</internalNodes>
     <leafValues>5.70000000e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 207 17121416 324470784 268972100 1897101442 1342441678 822091264 8429256 805351938</internalNodes>
     <leafValues>7.00000003e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 873 2124 1007687708 134221006 172492334 469764188 1999638804 168561724 672139272</internalNodes>
     <leafValues>7.99999982e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 876 16786144 83891120 17838320 1058025712 8432618 -1903686976 226574570 79954048</internalNodes>
     <leafValues>6.19999990e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 911 2002779119 589550339 33751042 1107509250 1175142914 217090 1080508418 1884814082</internalNodes>
     <leafValues>5.70000000e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 308 -292779007 -269498360 536870913 698400 -805664760 121569296 -2136432459 599503024</internalNodes>
     <leafValues>5.60000017e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 794 318866058 1459736832 16863312 1935929664 67289838 13157000 8642798 1355145376</internalNodes>
     <leafValues>5.09999990e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 536 -2004297391 -1859104431 772 -1862216431 -2136340284 80 -1414885683 -1599021227</internalNodes>
     <leafValues>3.59999985e-02 -8.79999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 202 85988640 68170144 495271169 -1880289403 -1079984137 897956581 799094565 78389504</internalNodes>
     <leafValues>7.10000023e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 712 -1375729600 -295174040 1207959621 -286392239 -285169078 1196294778 33554438 2147090480</internalNodes>
     <leafValues>6.70000017e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 693 352325884 1895829616 268435648 823136369 -2000099128 1350860936 526584 294652120</internalNodes>
     <leafValues>6.10000007e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 728 -2282513 -70521249 1344309762 -532625597 -682342329 1916796992 -213847225 -180030656</internalNodes>
     <leafValues>4.60000001e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 357 -2085662651 -1146425094 1561198030 -13960974 -1564605375 547406496 1145371989 -31392272</internalNodes>
     <leafValues>3.70000005e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 382 -285421874 34685003 -536821110 603 -1025484794 1074860047 -768456118 842148863</internalNodes>
     <leafValues>5.60000017e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 714 1221075695 -287424262 131 -490733376 1128286794 1608145659 1983935319 -143641744</internalNodes>
     <leafValues>5.20000011e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 910 1868557263 50565698 1073938434 1078083584 1079459911 1073828930 1075003459 1414920004</internalNodes>
     <leafValues>6.30000010e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 413 4223178 1459712768 7360752 1880192000 671950 16896 1086382314 1074132290</internalNodes>
     <leafValues>5.99999987e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 503 704647248 -15987196 134228734 705368096 -1165223620 -12927044 134744254 705367372</internalNodes>
     <leafValues>5.70000000e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 775 -134221841 -100709425 -968630238 -1006387166 1465538059 1427362126 -264046777 -264175803</internalNodes>
     <leafValues>3.99999991e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 57 226543072 -184851 2111803887 -55811 60880375 -139116301 96272823 398397951</internalNodes>
     <leafValues>4.39999998e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 966 20724 134217952 1426064640 -1937506175 1111031 -1280310800 1599111027 303038480</internalNodes>
     <leafValues>8.20000023e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 764 -1088668400 -1347618688 320409873 -1920136815 -1886863424 8945802 917504 244056204</internalNodes>
     <leafValues>5.49999997e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 526 587543299 389128 65536 49541 1074216963 4522049 1080508677 1145372621</internalNodes>
     <leafValues>7.80000016e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 320 18681857 67460893 1410682955 1178885493 354091279 2002747151 264179471 715669280</internalNodes>
     <leafValues>5.70000000e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 658 -5201 1664073987 1182974466 1078055682 -872691189 1074123274 1080541190 1346699204</internalNodes>
     <leafValues>4.89999987e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 634 1930449112 2134079573 318820830 1930916599 -2138384182 1996690633 9097726 840585431</internalNodes>
     <leafValues>5.00000007e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 557 36330319 594686289 324206542 441507664 -67415848 808517712 -570734376 -654779300</internalNodes>
     <leafValues>3.59999985e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 759 -1122168560 -452087535 1460736273 1160091925 -1179930368 17600768 287056128 26781368</internalNodes>
     <leafValues>6.49999976e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 959 318829552 -1191177808 754995541 -13275040 587268095 -1347909384 261696495 216268992</internalNodes>
     <leafValues>4.80000004e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 115 3145920 -1920984688 85917969 220011989 -1411640840 -105201702 -1997596499 -1397216848</internalNodes>
     <leafValues>4.10000011e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 912 -34833 -213388529 541261826 1108562990 1936671303 1073963271 1109348419 -134217737</internalNodes>
     <leafValues>2.89999992e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 434 -422547343 -288864192 36066679 -285246337 -469700592 -1002393600 -2067892937 -1365822345</internalNodes>
     <leafValues>3.29999998e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 428 -4718673 1667496847 -483672062 -521682397 1091258123 236643 4654082 1174402039</internalNodes>
     <leafValues>3.50000001e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 597 51838987 867169259 268509184 1400241104 1461668559 1204804874 1439494348 -733675832</internalNodes>
     <leafValues>4.10000011e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 899 268459116 -34260483 470027597 1157432797 -1240459148 -219140868 -1375158417 720635933</internalNodes>
     <leafValues>4.69999984e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 419 -352269817 -2094808510 -1320148473 1901396052 2574 50331848 -1606357265 -145424300</internalNodes>
     <leafValues>3.50000001e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 789 -201379857 -1071390681 -1073741822 1073906499 -784054713 1078052353 -733821694 -732627977</internalNodes>
     <leafValues>3.99999991e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 512 156041473 223195200 272715843 585793 -1963196406 -378699712 197 -796083984</internalNodes>
     <leafValues>5.20000011e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 170 1225104143 387265299 -134885142 1897001778 5049087 -1000528017 -1057636098 2114080</internalNodes>
     <leafValues>3.50000001e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 845 -169883409 256007 -2104827902 229410 1408713807 1073938947 -795622846 1884553067</internalNodes>
     <leafValues>3.99999991e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 367 -800395055 -1208614945 170547031 -684212225 -184722561 -1103153171 -243803137 -4260102</internalNodes>
     <leafValues>5.29999994e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 374 -1904210177 -287568146 176197343 713164812 -896213154 1464878683 -872349825 2001731704</internalNodes>
     <leafValues>6.10000007e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 721 668942379 17029379 1073758210 1074253826 1074741251 475394 1079427074 1346696900</internalNodes>
     <leafValues>6.89999983e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 64 83908000 227543168 218187245 528286205 -2002243424 -1969745748 495 176687787</internalNodes>
     <leafValues>5.20000011e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 228 1474254863 4142631 487426 258863 -187706802 508418 1149952000 326634</internalNodes>
     <leafValues>5.79999983e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 857 -1080164515 -1383205560 -549072640 -3161704 797964283 8503790 86966273 95355077</internalNodes>
     <leafValues>3.79999988e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 874 285213602 318773216 18092608 1573933136 34082730 209981646 9130186 12910784</internalNodes>
     <leafValues>5.90000004e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 96 251921064 923798784 1427460336 925192240 41978879 989903759 268767477 67125280</internalNodes>
     <leafValues>6.70000017e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 698 -1895034608 -1400850320 119345425 236720705 -1081557216 194767244 218628096 260640024</internalNodes>
     <leafValues>6.89999983e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 624 855642588 -218090744 335556800 -150990512 562676444 356586463 280008956 355473917</internalNodes>
     <leafValues>5.20000011e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 923 269484064 -1169158144 813694976 -1150090187 -1476392896 -1078957056 704655167 1058013217</internalNodes>
     <leafValues>5.70000000e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 832 637348463 246275 1074267650 188931 1080311874 557842691 1363166533 1413805893</internalNodes>
     <leafValues>8.20000023e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 291 805306351 34598571 34578434 33814051 1104134863 249350 1420546375 -151519241</internalNodes>
     <leafValues>3.50000001e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 514 890327313 890083329 -1744727535 383376 -708554645 2132781066 -804745195 -1332946044</internalNodes>
     <leafValues>4.69999984e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 449 -287551793 2122276479 -1027028242 33573439 -154117553 1397752415 -68423985 859470719</internalNodes>
     <leafValues>3.90000008e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 158 18879861 800839101 -1082185976 -1346433755 733486591 402636735 1073689909 800916789</internalNodes>
     <leafValues>4.89999987e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 972 2254 -1895212662 1897006802 -838203365 4216404 -458614550 2087739255 1342316611</internalNodes>
     <leafValues>6.80000037e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 606 805257135 -2147357312 680501248 -1065290624 -1044650685 49152 68010021 1146420693</internalNodes>
     <leafValues>5.99999987e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 43581660 227105932 -1060699837 -1031797439 82904117 188152637 -1632657376 -1229743826</internalNodes>
     <leafValues>6.30000010e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 675 -168427538 1896216845 -792401248 1894969666 1085263599 283905 -526134048 1893052406</internalNodes>
     <leafValues>4.60000001e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 161 1346715852 1365067009 408310486 861107162 1888241884 862405720 1756945626 805354050</internalNodes>
     <leafValues>4.50000018e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 665 601426575 587725295 1413529600 -1027344405 1350058574 1124497998 -260640700 -171638796</internalNodes>
     <leafValues>4.69999984e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 591 571175779 791621071 822112418 1060115412 52983979 267342687 -1845889108 -184806188</internalNodes>
     <leafValues>3.99999991e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 98 31265028 6115601 38637760 6150655 -1814195956 995956760 13543424 8947884</internalNodes>
     <leafValues>6.59999996e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 516 540018933 -83800015 537919537 -1073741808 1333838587 1259036906 1644171317 -142573436</internalNodes>
     <leafValues>4.30000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 420 -170000434 1937241999 -261823776 -187510226 1154403022 1346659085 -526462748 1418196966</internalNodes>
     <leafValues>4.30000015e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 366 674247216 -290805590 40506934 -1431393106 205533299 -8967446 1183863 1178862182</internalNodes>
     <leafValues>5.99999987e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 835 1073496063 -59139 840043375 -17818727 -19902641 -134463414 -78446721 -147839200</internalNodes>
     <leafValues>2.80000009e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 411 529085225 755347872 923121024 -304228936 -1078083585 831302585 129612209 8687780</internalNodes>
     <leafValues>4.50000018e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 183 822213547 629266848 -1786523512 -2061121489 -1850490769 360586 983051 17552395</internalNodes>
     <leafValues>3.70000005e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 614 -1605305765 51744848 570425410 609693777 33565263 67648 570436191 -1520650148</internalNodes>
     <leafValues>3.90000008e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 882 123690607 36128267 131074 131082 1095712771 212994 671744 1879113220</internalNodes>
     <leafValues>7.99999982e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 89 1415319628 1977424861 537407183 1029637855 951061628 -117568703 -1167029302 807418400</internalNodes>
     <leafValues>5.09999990e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 632 201855313 -736489360 152044289 1054737 -1347647488 -543426425 -1970598384 169347096</internalNodes>
     <leafValues>5.40000014e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 607 -1073796305 -1484394199 -804732798 -263855699 -404071665 1145106450 -246295865 -737869868</internalNodes>
     <leafValues>4.30000015e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 58 486552848 -1928327040 499983557 221859869 -1903646494 -1465339729 134938727 137035839</internalNodes>
     <leafValues>5.09999990e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 782 4197484 704646156 604170763 -1375598037 34606166 1463812182 1157654391 -149942508</internalNodes>
     <leafValues>6.19999990e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 443 -2009064836 -288741268 9703644 707395660 -355984804 1599734603 167787028 1862860876</internalNodes>
     <leafValues>5.90000004e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 391 -589538049 66409693 -930084657 145821439 -168207800 1901419103 -90510469 840969007</internalNodes>
     <leafValues>4.10000011e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 364 603971583 573307903 6520834 44204194 1431294799 1074263643 273109074 -134742026</internalNodes>
     <leafValues>3.40000018e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 627 -1870119168 934949779 522001182 268439936 93297544 553745297 210373120 8925440</internalNodes>
     <leafValues>7.19999969e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 462 1060712825 17166564 42041344 546151933 -1147143397 571472638 -2074232768 -2136163076</internalNodes>
     <leafValues>4.30000015e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 550 -2140081569 -1608347567 743 7492471 -82662910 -1258257920 -1148470449 -1350567041</internalNodes>
     <leafValues>2.60000005e-02 -8.29999968e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1030 1947229260 1182096207 -173605042 312442707 -256999873 1882840959 -1158676609 935279423</internalNodes>
     <leafValues>3.90000008e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 843 50344936 855832960 422913184 391131424 57624270 1149322188 545466052 12914916</internalNodes>
     <leafValues>5.49999997e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 791 711994991 -61073 859834958 -570293437 1355826783 1893286523 -227485833 1884291648</internalNodes>
     <leafValues>4.80000004e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 651 -9437525 588502625 -1031552512 -1073226365 -977582065 1074892806 -805093373 -733675563</internalNodes>
     <leafValues>3.99999991e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 636 144185552 -1076046896 489903603 1041453072 -1882551606 -537199878 236127475 1459246320</internalNodes>
     <leafValues>5.09999990e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 398 3362925 1400852850 1342372070 823153904 399466319 2136956763 380351732 -1308575504</internalNodes>
     <leafValues>3.99999991e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 616 -33816596 2004876545 -184945118 -144447482 -958010385 84394789 -520632318 20160267</internalNodes>
     <leafValues>3.79999988e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 663 864033547 -1276506069 -208620570 -202172545 209733708 1455431244 -914301812 -238019340</internalNodes>
     <leafValues>3.50000001e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 282 2013231919 258051 37953536 192514 1973370951 476167 1074151424 1153760998</internalNodes>
     <leafValues>6.19999990e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 437 -433562275 -389545276 262887247 -1426120705 -433180672 -862998394 775894327 -1426113417</internalNodes>
     <leafValues>3.29999998e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 919 -51379989 -183300095 1427177731 385941507 -1929377528 134488064 486543119 252513551</internalNodes>
     <leafValues>3.40000018e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 705 -1885595183 -1920151144 319893617 -855062391 -1884636214 -2138527014 1110638691 -759541078</internalNodes>
     <leafValues>3.40000018e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 203 353441024 2144528 488452485 79533973 -1078347600 9158088 -2101628159 -2137477720</internalNodes>
     <leafValues>4.89999987e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 264 218119997 792592381 -1077036061 -1342329043 1000634359 1677176831 -1413539979 771566069</internalNodes>
     <leafValues>4.10000011e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 196 8388613 290521105 -1543502848 269492224 142616715 -1357970936 69206144 -2147482624</internalNodes>
     <leafValues>5.00000007e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 983 5245148 -9353135 457333451 570622211 -1206900728 -400876488 318909291 188423171</internalNodes>
     <leafValues>4.50000018e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 781 5506383 708772623 302083655 1324078863 1346388559 1732456203 -532617657 -146473116</internalNodes>
     <leafValues>4.30000015e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 701 -1431394304 -1549135581 -862010251 -2135254981 188476955 2294323 1544209472 16490999</internalNodes>
     <leafValues>5.09999990e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 108 -1123962379 -1920446328 487440589 -1895182067 -2004236037 -1920092024 1802463 187404223</internalNodes>
     <leafValues>2.70000007e-02 -7.40000010e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>408</maxWeakCount>
   <stageThreshold>1.74349999e+00</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 61 286331185 83951617 285802509 218963229 -2002214725 34078728 655371 185076489</internalNodes>
     <leafValues>6.49999976e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 2114560 20736 2098176 857767697 16452 4160 -1460777771 2119029</internalNodes>
     <leafValues>1.00000001e-01 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 254 0 56557649 0 821559376 53162811 1065294715 547893488 -1292357392</internalNodes>
     <leafValues>8.90000015e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 1677714059 254467 0 1073987587 1346584578 1073954819 1074249734 1430650823</internalNodes>
     <leafValues>8.10000002e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 267 1426129418 1431764992 65538 274661391 1342177802 196608 2 131074</internalNodes>
     <leafValues>8.90000015e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 600 16843275 16904963 0 -805243136 1078280270 1090842690 1087685828 -733676092</internalNodes>
     <leafValues>8.29999968e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 989 268439560 823136272 268435727 286327125 402655256 823132160 991444991 1056964617</internalNodes>
     <leafValues>8.50000009e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 293 -1431426545 787417695 704654083 709245751 -50429 72618567 -201378937 1918137172</internalNodes>
     <leafValues>6.10000007e-02 -9.89999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 574 269488369 990597136 1265891 35340289 176818426 864747674 33685523 51052554</internalNodes>
     <leafValues>7.00000003e-02 -8.39999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 942 1346371839 -2817719 1375863499 1107492875 1346371658 1342181384 1078070859 1124270351</internalNodes>
     <leafValues>6.40000030e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 673 285216904 318853504 268439792 1358975056 650 262280 131298 4194304</internalNodes>
     <leafValues>1.07000001e-01 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 758 -1081139952 -2037448704 1594168593 67899524 -1635598592 102400 352358400 307600</internalNodes>
     <leafValues>8.69999975e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 660 598680107 34029570 131072 212994 34013699 196610 1073954819 1078260292</internalNodes>
     <leafValues>1.12000003e-01 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 566 282071248 -2142236464 10027213 5308637 -3622144 -1341617464 -1156873472 1608376</internalNodes>
     <leafValues>7.50000030e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 508 1058019837 -14870528 1580283 168820752 512235768 -83294200 134219963 973735944</internalNodes>
     <leafValues>5.29999994e-02 -9.79999974e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 814 -1347484927 804254703 214762565 -1930450707 733950755 61844463 790529 15572981</internalNodes>
     <leafValues>5.70000000e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 456 176750593 -1964015608 110979 42973677 -1158086144 -1275072000 8962289 -1325614096</internalNodes>
     <leafValues>6.80000037e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 784 1104110287 254091 4194306 1073995843 1346519110 1073790978 1413857351 1430650871</internalNodes>
     <leafValues>7.19999969e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 268 1358975112 1360469250 1069266 1880297986 1074315470 279040 4509914 12288</internalNodes>
     <leafValues>8.69999975e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 542 -2146899381 1077329 131072 5722453 -1979577786 0 -1435784369 -1336017027</internalNodes>
     <leafValues>5.00000007e-02 -1.09999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 362 -1610608560 -288603956 302142279 -288398593 4198480 -1069285312 268448119 -949078153</internalNodes>
     <leafValues>6.30000010e-02 -8.69999975e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 727 -23893 122882 1073741824 1073799170 1346519042 16384 1073790976 1078260548</internalNodes>
     <leafValues>9.39999968e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 60 25182336 -2055204480 96799104 -807454723 75560163 8396936 1123239 126696363</internalNodes>
     <leafValues>7.29999989e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 602 587723267 253952 49152 1073800194 1090998275 1073987586 1346892545 1413873607</internalNodes>
     <leafValues>8.20000023e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 274 251659597 857874363 224 -1221394957 8913149 33555200 77878781 656692725</internalNodes>
     <leafValues>6.10000007e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 359 598735851 36432554 196608 4440226 5210690 246019 196610 1205860351</internalNodes>
     <leafValues>6.30000010e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 4 1347440716 1960145109 5242892 1425920221 -1339028916 -1330114552 -1342174712 806363136</internalNodes>
     <leafValues>8.90000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 117 17826109 1026621457 321927677 -47181648 -1417147718 -1080555352 -1565478736 -1330642768</internalNodes>
     <leafValues>4.19999994e-02 -1.08999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 773 64 -288601916 0 -967573440 324022866 2004767482 922776439 2003828848</internalNodes>
     <leafValues>9.89999995e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 965 13296 704 318771968 251658432 855702527 -1566572118 930446335 27263008</internalNodes>
     <leafValues>8.20000023e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 133 285323691 268497152 67207338 -737872448 791904395 318808064 32911 45440</internalNodes>
     <leafValues>5.60000017e-02 -7.69999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 992 268439564 886116381 436209870 207423247 1047530496 930101260 -1433753074 708446730</internalNodes>
     <leafValues>7.90000036e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 301 -1366541816 799934987 12527 705298986 1920086100 863457367 536891637 846205821</internalNodes>
     <leafValues>8.69999975e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 618 -1346432431 -1308667792 4336 271644151 -1073803520 13763072 -1902600432 -2145321136</internalNodes>
     <leafValues>5.49999997e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 615 867267050 20864 8192 4096 1052736 16781312 269505648 1431434239</internalNodes>
     <leafValues>5.99999987e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 938 4194510 2134966336 1346371786 1342308360 1107313734 1681915904 1463830391 1929379842</internalNodes>
     <leafValues>8.20000023e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 114 620761508 11014536 218182017 -807594731 -1215235077 25736105 721796919 127738753</internalNodes>
     <leafValues>6.49999976e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 643 142607615 -1350479344 -1040121853 -1576976127 183110346 -2104841574 1174553155 -146607166</internalNodes>
     <leafValues>4.80000004e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 786 13639278 -17031427 38013486 544475214 482348670 -170125060 235409277 1355810884</internalNodes>
     <leafValues>7.59999976e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 480 1359048778 319017728 269709410 1930653952 1074315470 50349568 1082310890 1077997764</internalNodes>
     <leafValues>7.50000030e-02 -6.49999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 881 2145377231 720899 524290 213058 1180647491 197122 1073987586 1879571303</internalNodes>
     <leafValues>6.19999990e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 289 271078604 277401804 170876110 587071455 1998606656 1895825536 930051943 810956610</internalNodes>
     <leafValues>7.29999989e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 596 -1041 1644950154 1610850306 1073869506 -1050065 17547274 573030406 1078260672</internalNodes>
     <leafValues>6.80000037e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 986 -263174076 1917931605 -225527226 610092383 -100657140 859047948 -1086410897 931072863</internalNodes>
     <leafValues>5.49999997e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 604 -1073741905 -2138833021 1073856512 -1069023867 -1043902461 1078051904 1078444035 -733610003</internalNodes>
     <leafValues>4.69999984e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 159 150999312 218118416 521475360 259857808 194526193 12104360 1056977696 227541248</internalNodes>
     <leafValues>7.69999996e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 451 1041243261 -10740708 167774943 705167368 -16246760 -15132668 -1710698785 973801992</internalNodes>
     <leafValues>4.60000001e-02 -8.20000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 395 16783376 139292888 65536 13439449 -1157039360 870317051 705215280 548976888</internalNodes>
     <leafValues>8.29999968e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 436 721433104 -1356199262 285217072 -284426112 33557299 1191183118 83891511 1459880247</internalNodes>
     <leafValues>7.00000003e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 718 38486767 732953519 28738 304012235 12927055 133151439 282415172 1423186128</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 169 -1431688389 -1080295595 570434048 -28246187 -1414853973 587857920 -1440052694 -229583792</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 767 251665744 -1928560512 1459683345 -274923247 -1886864406 243958442 252182528 800981120</internalNodes>
     <leafValues>5.70000000e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 269 -976924607 84742144 4521985 -976416495 1077949171 4128 13043 -943688713</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 208 200 285278208 7352432 269578242 540878 0 4255944 8192</internalNodes>
     <leafValues>9.09999982e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 527 357900971 916385 57472 -1061027872 1440170063 520779 -716705721 -188416052</internalNodes>
     <leafValues>5.70000000e-02 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 740 1392885998 1392754688 32800 1359077376 492206 21504 500450 1883630144</internalNodes>
     <leafValues>6.10000007e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 371 536885488 -288454424 826282255 -366082962 -1073713040 -956295288 269496627 1459945516</internalNodes>
     <leafValues>6.10000007e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 240 430972920 1060969917 2730 1061109759 231481276 12059064 1608335359 284694780</internalNodes>
     <leafValues>5.40000014e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 263 1035540785 27128317 488182017 234700217 -1145192449 -1583810071 -1145455839 12631216</internalNodes>
     <leafValues>4.89999987e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 909 587234154 583052258 1363149312 -494927360 33585023 33554562 1397847927 1968504832</internalNodes>
     <leafValues>7.19999969e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 581 707267085 -1498804144 -260045499 1882198417 1328158478 1147928606 1459617797 -185589520</internalNodes>
     <leafValues>6.40000030e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 387 248257789 -3302388 168298651 168298504 -1903686584 2136672256 -1970632021 976882216</internalNodes>
     <leafValues>4.69999984e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 666 594485771 114688 1073741824 1073790976 1078018563 16384 1073856512 1078261573</internalNodes>
     <leafValues>9.79999974e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 101 285290753 134238464 21754056 -1946029647 529111691 -1325277183 33783939 233604</internalNodes>
     <leafValues>6.30000010e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 813 -49991423 -324730880 -550931711 -1073642491 -1584549631 34819 270077969 9015472</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 654 -278 247936 1073774592 -1073490816 -787824638 32896 1073791040 1078253509</internalNodes>
     <leafValues>7.59999976e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 565 285233613 2004811855 864777167 859509515 179024619 1941873389 59441579 319422664</internalNodes>
     <leafValues>4.80000004e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 599 590062347 520192 196610 50178 43729411 471043 6505283 1346696004</internalNodes>
     <leafValues>8.20000023e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 828 541067519 -1343289089 1124607 -805369633 722473591 2013090047 877688183 2012479600</internalNodes>
     <leafValues>4.89999987e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 300 -1969221889 -289111330 -2139062065 38406226 -2111526321 1073741891 33555 1915748947</internalNodes>
     <leafValues>6.70000017e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 414 1091593256 85282832 16384 68243472 1140870250 67125248 1140871282 1158729842</internalNodes>
     <leafValues>8.29999968e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 981 4200671 -11466667 -565543937 1526927635 -939504690 -104714034 1593854719 1529020699</internalNodes>
     <leafValues>3.70000005e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 430 2146435055 572779243 50397184 -1561861950 51331587 17023079 17236291 1205859815</internalNodes>
     <leafValues>4.30000015e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 30 286282064 284520788 111244 76936693 880807936 -1800400616 -1442772992 1048720</internalNodes>
     <leafValues>8.90000015e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 319 319820121 148730109 5313307 5837265 -1080460519 872414207 -1146568769 716749496</internalNodes>
     <leafValues>4.19999994e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 805 -50895 -273743872 9371904 -1064959840 -846397643 308480 -578488907 -1065028336</internalNodes>
     <leafValues>3.40000018e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 563 4177 -50069504 16913695 167772177 -2002216816 -603280752 657459 34144304</internalNodes>
     <leafValues>5.70000000e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 207 17121416 324470784 268972100 1897101442 1342441678 822091264 8429256 805351938</internalNodes>
     <leafValues>7.00000003e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 873 2124 1007687708 134221006 172492334 469764188 1999638804 168561724 672139272</internalNodes>
     <leafValues>7.99999982e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 876 16786144 83891120 17838320 1058025712 8432618 -1903686976 226574570 79954048</internalNodes>
     <leafValues>6.19999990e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 911 2002779119 589550339 33751042 1107509250 1175142914 217090 1080508418 1884814082</internalNodes>
     <leafValues>5.70000000e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 308 -292779007 -269498360 536870913 698400 -805664760 121569296 -2136432459 599503024</internalNodes>
     <leafValues>5.60000017e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 794 318866058 1459736832 16863312 1935929664 67289838 13157000 8642798 1355145376</internalNodes>
     <leafValues>5.09999990e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 536 -2004297391 -1859104431 772 -1862216431 -2136340284 80 -1414885683 -1599021227</internalNodes>
     <leafValues>3.59999985e-02 -8.79999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 202 85988640 68170144 495271169 -1880289403 -1079984137 897956581 799094565 78389504</internalNodes>
     <leafValues>7.10000023e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 712 -1375729600 -295174040 1207959621 -286392239 -285169078 1196294778 33554438 2147090480</internalNodes>
     <leafValues>6.70000017e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 693 352325884 1895829616 268435648 823136369 -2000099128 1350860936 526584 294652120</internalNodes>
     <leafValues>6.10000007e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 728 -2282513 -70521249 1344309762 -532625597 -682342329 1916796992 -213847225 -180030656</internalNodes>
     <leafValues>4.60000001e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 357 -2085662651 -1146425094 1561198030 -13960974 -1564605375 547406496 1145371989 -31392272</internalNodes>
     <leafValues>3.70000005e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 382 -285421874 34685003 -536821110 603 -1025484794 1074860047 -768456118 842148863</internalNodes>
     <leafValues>5.60000017e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 714 1221075695 -287424262 131 -490733376 1128286794 1608145659 1983935319 -143641744</internalNodes>
     <leafValues>5.20000011e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 910 1868557263 50565698 1073938434 1078083584 1079459911 1073828930 1075003459 1414920004</internalNodes>
     <leafValues>6.30000010e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 413 4223178 1459712768 7360752 1880192000 671950 16896 1086382314 1074132290</internalNodes>
     <leafValues>5.99999987e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 503 704647248 -15987196 134228734 705368096 -1165223620 -12927044 134744254 705367372</internalNodes>
     <leafValues>5.70000000e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 775 -134221841 -100709425 -968630238 -1006387166 1465538059 1427362126 -264046777 -264175803</internalNodes>
     <leafValues>3.99999991e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 57 226543072 -184851 2111803887 -55811 60880375 -139116301 96272823 398397951</internalNodes>
     <leafValues>4.39999998e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 966 20724 134217952 1426064640 -1937506175 1111031 -1280310800 1599111027 303038480</internalNodes>
     <leafValues>8.20000023e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 764 -1088668400 -1347618688 320409873 -1920136815 -1886863424 8945802 917504 244056204</internalNodes>
     <leafValues>5.49999997e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 526 587543299 389128 65536 49541 1074216963 4522049 1080508677 1145372621</internalNodes>
     <leafValues>7.80000016e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 320 18681857 67460893 1410682955 1178885493 354091279 2002747151 264179471 715669280</internalNodes>
     <leafValues>5.70000000e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 658 -5201 1664073987 1182974466 1078055682 -872691189 1074123274 1080541190 1346699204</internalNodes>
     <leafValues>4.89999987e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 634 1930449112 2134079573 318820830 1930916599 -2138384182 1996690633 9097726 840585431</internalNodes>
     <leafValues>5.00000007e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 557 36330319 594686289 324206542 441507664 -67415848 808517712 -570734376 -654779300</internalNodes>
     <leafValues>3.59999985e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 759 -1122168560 -452087535 1460736273 1160091925 -1179930368 17600768 287056128 26781368</internalNodes>
     <leafValues>6.49999976e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 959 318829552 -1191177808 754995541 -13275040 587268095 -1347909384 261696495 216268992</internalNodes>
     <leafValues>4.80000004e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 115 3145920 -1920984688 85917969 220011989 -1411640840 -105201702 -1997596499 -1397216848</internalNodes>
     <leafValues>4.10000011e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 912 -34833 -213388529 541261826 1108562990 1936671303 1073963271 1109348419 -134217737</internalNodes>
     <leafValues>2.89999992e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 434 -422547343 -288864192 36066679 -285246337 -469700592 -1002393600 -2067892937 -1365822345</internalNodes>
     <leafValues>3.29999998e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 428 -4718673 1667496847 -483672062 -521682397 1091258123 236643 4654082 1174402039</internalNodes>
     <leafValues>3.50000001e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 597 51838987 867169259 268509184 1400241104 1461668559 1204804874 1439494348 -733675832</internalNodes>
     <leafValues>4.10000011e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 899 268459116 -34260483 470027597 1157432797 -1240459148 -219140868 -1375158417 720635933</internalNodes>
     <leafValues>4.69999984e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 419 -352269817 -2094808510 -1320148473 1901396052 2574 50331848 -1606357265 -145424300</internalNodes>
     <leafValues>3.50000001e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 789 -201379857 -1071390681 -1073741822 1073906499 -784054713 1078052353 -733821694 -732627977</internalNodes>
     <leafValues>3.99999991e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 512 156041473 223195200 272715843 585793 -1963196406 -378699712 197 -796083984</internalNodes>
     <leafValues>5.20000011e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 170 1225104143 387265299 -134885142 1897001778 5049087 -1000528017 -1057636098 2114080</internalNodes>
     <leafValues>3.50000001e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 845 -169883409 256007 -2104827902 229410 1408713807 1073938947 -795622846 1884553067</internalNodes>
     <leafValues>3.99999991e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 367 -800395055 -1208614945 170547031 -684212225 -184722561 -1103153171 -243803137 -4260102</internalNodes>
     <leafValues>5.29999994e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 374 -1904210177 -287568146 176197343 713164812 -896213154 1464878683 -872349825 2001731704</internalNodes>
     <leafValues>6.10000007e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 721 668942379 17029379 1073758210 1074253826 1074741251 475394 1079427074 1346696900</internalNodes>
     <leafValues>6.89999983e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 64 83908000 227543168 218187245 528286205 -2002243424 -1969745748 495 176687787</internalNodes>
     <leafValues>5.20000011e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 228 1474254863 4142631 487426 258863 -187706802 508418 1149952000 326634</internalNodes>
     <leafValues>5.79999983e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 857 -1080164515 -1383205560 -549072640 -3161704 797964283 8503790 86966273 95355077</internalNodes>
     <leafValues>3.79999988e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 874 285213602 318773216 18092608 1573933136 34082730 209981646 9130186 12910784</internalNodes>
     <leafValues>5.90000004e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 96 251921064 923798784 1427460336 925192240 41978879 989903759 268767477 67125280</internalNodes>
     <leafValues>6.70000017e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 698 -1895034608 -1400850320 119345425 236720705 -1081557216 194767244 218628096 260640024</internalNodes>
     <leafValues>6.89999983e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 624 855642588 -218090744 335556800 -150990512 562676444 356586463 280008956 355473917</internalNodes>
     <leafValues>5.20000011e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 923 269484064 -1169158144 813694976 -1150090187 -1476392896 -1078957056 704655167 1058013217</internalNodes>
     <leafValues>5.70000000e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 832 637348463 246275 1074267650 188931 1080311874 557842691 1363166533 1413805893</internalNodes>
     <leafValues>8.20000023e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 291 805306351 34598571 34578434 33814051 1104134863 249350 1420546375 -151519241</internalNodes>
     <leafValues>3.50000001e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 514 890327313 890083329 -1744727535 383376 -708554645 2132781066 -804745195 -1332946044</internalNodes>
     <leafValues>4.69999984e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 449 -287551793 2122276479 -1027028242 33573439 -154117553 1397752415 -68423985 859470719</internalNodes>
     <leafValues>3.90000008e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 158 18879861 800839101 -1082185976 -1346433755 733486591 402636735 1073689909 800916789</internalNodes>
     <leafValues>4.89999987e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 972 2254 -1895212662 1897006802 -838203365 4216404 -458614550 2087739255 1342316611</internalNodes>
     <leafValues>6.80000037e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 606 805257135 -2147357312 680501248 -1065290624 -1044650685 49152 68010021 1146420693</internalNodes>
     <leafValues>5.99999987e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 43581660 227105932 -1060699837 -1031797439 82904117 188152637 -1632657376 -1229743826</internalNodes>
     <leafValues>6.30000010e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 675 -168427538 1896216845 -792401248 1894969666 1085263599 283905 -526134048 1893052406</internalNodes>
     <leafValues>4.60000001e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 161 1346715852 1365067009 408310486 861107162 1888241884 862405720 1756945626 805354050</internalNodes>
     <leafValues>4.50000018e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 665 601426575 587725295 1413529600 -1027344405 1350058574 1124497998 -260640700 -171638796</internalNodes>
     <leafValues>4.69999984e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 591 571175779 791621071 822112418 1060115412 52983979 267342687 -1845889108 -184806188</internalNodes>
     <leafValues>3.99999991e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 98 31265028 6115601 38637760 6150655 -1814195956 995956760 13543424 8947884</internalNodes>
     <leafValues>6.59999996e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 516 540018933 -83800015 537919537 -1073741808 1333838587 1259036906 1644171317 -142573436</internalNodes>
     <leafValues>4.30000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 420 -170000434 1937241999 -261823776 -187510226 1154403022 1346659085 -526462748 1418196966</internalNodes>
     <leafValues>4.30000015e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 366 674247216 -290805590 40506934 -1431393106 205533299 -8967446 1183863 1178862182</internalNodes>
     <leafValues>5.99999987e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 835 1073496063 -59139 840043375 -17818727 -19902641 -134463414 -78446721 -147839200</internalNodes>
     <leafValues>2.80000009e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 411 529085225 755347872 923121024 -304228936 -1078083585 831302585 129612209 8687780</internalNodes>
     <leafValues>4.50000018e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 183 822213547 629266848 -1786523512 -2061121489 -1850490769 360586 983051 17552395</internalNodes>
     <leafValues>3.70000005e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 614 -1605305765 51744848 570425410 609693777 33565263 67648 570436191 -1520650148</internalNodes>
     <leafValues>3.90000008e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 882 123690607 36128267 131074 131082 1095712771 212994 671744 1879113220</internalNodes>
     <leafValues>7.99999982e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 89 1415319628 1977424861 537407183 1029637855 951061628 -117568703 -1167029302 807418400</internalNodes>
     <leafValues>5.09999990e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 632 201855313 -736489360 152044289 1054737 -1347647488 -543426425 -1970598384 169347096</internalNodes>
     <leafValues>5.40000014e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 607 -1073796305 -1484394199 -804732798 -263855699 -404071665 1145106450 -246295865 -737869868</internalNodes>
     <leafValues>4.30000015e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 58 486552848 -1928327040 499983557 221859869 -1903646494 -1465339729 134938727 137035839</internalNodes>
     <leafValues>5.09999990e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 782 4197484 704646156 604170763 -1375598037 34606166 1463812182 1157654391 -149942508</internalNodes>
     <leafValues>6.19999990e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 443 -2009064836 -288741268 9703644 707395660 -355984804 1599734603 167787028 1862860876</internalNodes>
     <leafValues>5.90000004e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 391 -589538049 66409693 -930084657 145821439 -168207800 1901419103 -90510469 840969007</internalNodes>
     <leafValues>4.10000011e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 364 603971583 573307903 6520834 44204194 1431294799 1074263643 273109074 -134742026</internalNodes>
     <leafValues>3.40000018e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 627 -1870119168 934949779 522001182 268439936 93297544 553745297 210373120 8925440</internalNodes>
     <leafValues>7.19999969e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 462 1060712825 17166564 42041344 546151933 -1147143397 571472638 -2074232768 -2136163076</internalNodes>
     <leafValues>4.30000015e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 550 -2140081569 -1608347567 743 7492471 -82662910 -1258257920 -1148470449 -1350567041</internalNodes>
     <leafValues>2.60000005e-02 -8.29999968e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1030 1947229260 1182096207 -173605042 312442707 -256999873 1882840959 -1158676609 935279423</internalNodes>
     <leafValues>3.90000008e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 843 50344936 855832960 422913184 391131424 57624270 1149322188 545466052 12914916</internalNodes>
     <leafValues>5.49999997e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 791 711994991 -61073 859834958 -570293437 1355826783 1893286523 -227485833 1884291648</internalNodes>
     <leafValues>4.80000004e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 651 -9437525 588502625 -1031552512 -1073226365 -977582065 1074892806 -805093373 -733675563</internalNodes>
     <leafValues>3.99999991e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 636 144185552 -1076046896 489903603 1041453072 -1882551606 -537199878 236127475 1459246320</internalNodes>
     <leafValues>5.09999990e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 398 3362925 1400852850 1342372070 823153904 399466319 2136956763 380351732 -1308575504</internalNodes>
     <leafValues>3.99999991e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 616 -33816596 2004876545 -184945118 -144447482 -958010385 84394789 -520632318 20160267</internalNodes>
     <leafValues>3.79999988e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 663 864033547 -1276506069 -208620570 -202172545 209733708 1455431244 -914301812 -238019340</internalNodes>
     <leafValues>3.50000001e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 282 2013231919 258051 37953536 192514 1973370951 476167 1074151424 1153760998</internalNodes>
     <leafValues>6.19999990e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 437 -433562275 -389545276 262887247 -1426120705 -433180672 -862998394 775894327 -1426113417</internalNodes>
     <leafValues>3.29999998e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 919 -51379989 -183300095 1427177731 385941507 -1929377528 134488064 486543119 252513551</internalNodes>
     <leafValues>3.40000018e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 705 -1885595183 -1920151144 319893617 -855062391 -1884636214 -2138527014 1110638691 -759541078</internalNodes>
     <leafValues>3.40000018e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 203 353441024 2144528 488452485 79533973 -1078347600 9158088 -2101628159 -2137477720</internalNodes>
     <leafValues>4.89999987e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 264 218119997 792592381 -1077036061 -1342329043 1000634359 1677176831 -1413539979 771566069</internalNodes>
     <leafValues>4.10000011e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 196 8388613 290521105 -1543502848 269492224 142616715 -1357970936 69206144 -2147482624</internalNodes>
     <leafValues>5.00000007e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 983 5245148 -9353135 457333451 570622211 -1206900728 -400876488 318909291 188423171</internalNodes>
     <leafValues>4.50000018e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 781 5506383 708772623 302083655 1324078863 1346388559 1732456203 -532617657 -146473116</internalNodes>
     <leafValues>4.30000015e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 701 -1431394304 -1549135581 -862010251 -2135254981 188476955 2294323 1544209472 16490999</internalNodes>
     <leafValues>5.09999990e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 108 -1123962379 -1920446328 487440589 -1895182067 -2004236037 -1920092024 1802463 187404223</internalNodes>
     <leafValues>2.70000007e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 872 72354892 1056774655 981340110 584581375 147851340 1987579994 -1105711330 842009888</internalNodes>
     <leafValues>5.79999983e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 162 -1005486080 1347534928 4816896 -707671872 1543506184 1903185928 35214 -1288466942</internalNodes>
     <leafValues>2.89999992e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 913 587738111 -6623349 1145778282 -98565888 1258702711 1330384651 1459815767 -145488896</internalNodes>
     <leafValues>3.70000005e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 91 273940556 2103253365 5774062 960307023 806881404 -1195828200 -1997235208 940587808</internalNodes>
     <leafValues>4.60000001e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 529 966602155 -1592919831 -532119544 -1069025087 -1602141685 1087627274 -2062753721 -993723924</internalNodes>
     <leafValues>4.10000011e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 709 227548529 -1912596304 1964052595 -32505840 -1886876950 176851146 201326592 512491680</internalNodes>
     <leafValues>4.30000015e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 752 905780573 85787001 8924 1776607 -268469235 287119628 -2002081276 538688316</internalNodes>
     <leafValues>5.09999990e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 637 -1343455424 -1749353487 488127821 287880561 732899849 61864123 219089928 95269873</internalNodes>
     <leafValues>4.69999984e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 562 452202581 746262768 -2099956745 7550933 -83136 -1897940198 -1342194928 -1885487205</internalNodes>
     <leafValues>2.89999992e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 891 -1078591711 -1541082744 -411459584 -404249436 599095215 83986315 3604499 100471029</internalNodes>
     <leafValues>4.50000018e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 690 210501712 69023768 6332884 5311861 -1914955264 607095561 -1431597568 1084189</internalNodes>
     <leafValues>7.19999969e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 780 25127215 83838415 1073831936 1078194759 1145782339 21217543 1346650116 1086649156</internalNodes>
     <leafValues>5.90000004e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 386 -822325297 777325645 -527284086 33620527 -979873970 1364529227 -122115542 842017595</internalNodes>
     <leafValues>4.30000015e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 795 -855293138 1096143232 23577920 21087424 11178 1078362314 359088814 1366803940</internalNodes>
     <leafValues>4.10000011e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 674 1394855822 1996870959 -797922656 1921046016 1077538511 5587977 8364276 1416999142</internalNodes>
     <leafValues>4.60000001e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1036 -805282484 -596028083 -625021877 -1901388321 -167092369 1937746799 -218452441 582627199</internalNodes>
     <leafValues>4.10000011e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 856 -270663899 -2077232895 -43011839 -573705979 118225907 17293442 337466385 78451972</internalNodes>
     <leafValues>3.59999985e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 340 -984223711 84349696 -2113826816 219091217 1082130994 16859168 2767474 -808158221</internalNodes>
     <leafValues>3.20000015e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 375 -1090496292 1057622539 526227662 522127946 -1170721548 1918262111 524540 842269652</internalNodes>
     <leafValues>5.09999990e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 556 -1430635557 -1548283824 50396104 21844 -541392304 285212672 -654653248 -858728368</internalNodes>
     <leafValues>3.20000015e-02 -5.90000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 110 -2063018556 -1463188059 -872444800 -958462163 91408643 88588983 -973391417 117388287</internalNodes>
     <leafValues>3.70000005e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 335 4210824 352534784 13652688 818950272 1074413774 807797764 12640448 1346400256</internalNodes>
     <leafValues>6.89999983e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 432 -85108515 -823194420 301989996 -295039804 -2146799532 1082917668 -1861520555 -276087979</internalNodes>
     <leafValues>2.50000004e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 214 1410187724 286605644 1346720778 828096746 1448890606 1461665824 1079550090 1879110282</internalNodes>
     <leafValues>3.99999991e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 668 -1479595089 -2147354365 1623704064 1073806784 -1022802641 1074053634 1079100421 1145372613</internalNodes>
     <leafValues>5.09999990e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 154 218104064 8721664 132056321 79501145 -1918363648 162314904 212797728 10004656</internalNodes>
     <leafValues>7.00000003e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 285 267337231 258050 69730304 180224 1431257666 311874 1074991104 1413801936</internalNodes>
     <leafValues>7.80000016e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 489 2142370795 -1431323670 1929576448 -421073088 50484035 4473507 89591824 1170543092</internalNodes>
     <leafValues>5.29999994e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 847 2147467343 34559583 -1506148342 2851434 1962889287 1094140169 -1073512384 1882307454</internalNodes>
     <leafValues>4.50000018e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 47 285544704 613178692 286388369 206435831 -1914857216 -1145325156 -1970568187 59474097</internalNodes>
     <leafValues>5.79999983e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 128 1426191306 855718659 1427200200 352400163 1087712495 -238552085 1356136700 628488619</internalNodes>
     <leafValues>3.70000005e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 460 -1223560431 118353945 268558851 12966353 -1159989221 1528805595 -2136436704 -2130919940</internalNodes>
     <leafValues>3.79999988e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 333 88458378 293034240 313819778 1901294882 1351666382 285217024 1089519818 1892020942</internalNodes>
     <leafValues>3.90000008e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 915 1944010607 1695669059 -503119870 1076087298 -145002681 1074099464 1611087939 -723648523</internalNodes>
     <leafValues>3.50000001e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 993 376708428 352264063 -1007767602 783814447 1525943885 2008182623 -1090638033 687345199</internalNodes>
     <leafValues>4.69999984e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 818 1057799984 -1483875968 1062547728 -135429216 126369195 8684203 8982849 76284036</internalNodes>
     <leafValues>5.09999990e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 77 136371684 -1901294107 -271594871 -268597851 353501183 636222971 729774967 805244341</internalNodes>
     <leafValues>3.90000008e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 251 -1937241064 -36873860 -2012669951 33753232 -360138224 522188920 -2002077696 716867760</internalNodes>
     <leafValues>4.60000001e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 811 1830368021 1426937089 1078611172 1933693 -541099137 39836245 -2001031072 -1330004296</internalNodes>
     <leafValues>3.79999988e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 7 33577028 39188692 118032525 6154477 973102286 -1162202860 -94348789 704652064</internalNodes>
     <leafValues>5.79999983e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 719 671616044 -11883444 135039503 -1911681330 537090391 2004043901 34868535 2004092020</internalNodes>
     <leafValues>4.80000004e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 324 1976893444 -1242527523 -1068186387 -809201203 621847168 -141230141 -1534023769 -1530609755</internalNodes>
     <leafValues>3.79999988e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 422 -37356579 -1364280406 -1476131068 -1365101662 -992476964 -2113795552 -923073979 -1364804635</internalNodes>
     <leafValues>3.79999988e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 547 866603684 578829224 270536704 70135978 36992 2105937 335860148 368391164</internalNodes>
     <leafValues>5.29999994e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 524 654684939 67495425 1610810370 1074000643 872372999 17256462 1448571463 1086650951</internalNodes>
     <leafValues>4.60000001e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 826 61803 33719947 839112419 791642643 54613 34589663 1413536629 215744596</internalNodes>
     <leafValues>4.89999987e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 1659547363 859518755 305148528 117453075 1652728368 -1268731132 8400944 556727856</internalNodes>
     <leafValues>1.19000003e-01 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 353 857997231 258851 369262592 184418 67847435 67616775 553866240 1146486516</internalNodes>
     <leafValues>5.99999987e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 921 -1583303252 555786400 98432 -976778875 11601963 18951402 1378319 100466821</internalNodes>
     <leafValues>5.29999994e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 980 2764 -1375731704 1505887178 168427554 291532356 -829670205 1195531843 1510080819</internalNodes>
     <leafValues>7.10000023e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 736 -788472576 -1853761144 1358958851 21004608 1884319856 -1970798136 1594908431 1552416896</internalNodes>
     <leafValues>5.09999990e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 435 52950015 581955050 168165376 1315340482 50549275 117943955 1773842 1173836244</internalNodes>
     <leafValues>4.80000004e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 455 1007688061 -14870500 -1198409677 672729616 -1106748360 1997525512 -1744271215 982026880</internalNodes>
     <leafValues>3.59999985e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 24 1023432069 201901132 402928069 13631680 -805152511 1327156481 940062896 -1081472888</internalNodes>
     <leafValues>3.90000008e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 751 1439977692 1964863837 276824264 1896896733 -90368952 296311119 -1683322164 858786527</internalNodes>
     <leafValues>4.10000011e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 334 892418922 89473794 269500424 286724481 1963197098 17891968 1880113322 1900016414</internalNodes>
     <leafValues>3.20000015e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 611 83964680 386017570 930283696 -202180272 1167000527 84312646 77534462 94437380</internalNodes>
     <leafValues>4.30000015e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -894906767 824076293 -935273099 35735553 1198868545 2004111137 -76440008 2079845373</internalNodes>
     <leafValues>4.80000004e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 153 89152884 -1529340619 2131828032 -1886647007 -1081067017 -1329008142 -1089847493 78128561</internalNodes>
     <leafValues>4.50000018e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 29 5509716 72702325 16005349 14547421 1351626816 -1311176400 -1413968848 536873736</internalNodes>
     <leafValues>6.40000030e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 -572148283 1713538113 2104691594 774506218 -369618160 -18220719 -1073769418 -1145049582</internalNodes>
     <leafValues>4.50000018e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 510 206576732 1046288973 301992142 34605069 1108347400 1964050432 -1173747192 838896128</internalNodes>
     <leafValues>6.30000010e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 408 496832813 -2054295107 85561344 -992094755 -1141129285 -2135050003 -987902971 -1060857347</internalNodes>
     <leafValues>3.09999995e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 635 184555889 -345738 420287325 221774165 -1346720888 -7172114 -1952578760 261821427</internalNodes>
     <leafValues>3.09999995e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 830 2156 -1106640344 101319663 -1349907569 134221415 -2593209 1147274559 -298843100</internalNodes>
     <leafValues>3.40000018e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 486 1905933071 926651761 1094733322 812711792 435898588 70910032 -656929704 7915600</internalNodes>
     <leafValues>3.59999985e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 318 1565787212 17912881 742457355 51455239 1939081229 1886717505 -1094800625 840969003</internalNodes>
     <leafValues>4.60000001e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 232 31407919 3087979 33685506 2269442 1104134215 70210 339927040 8453858</internalNodes>
     <leafValues>5.90000004e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 331 754988320 84194736 1060091168 -1912793308 -1079951433 550024873 352531876 75497632</internalNodes>
     <leafValues>5.49999997e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 453 1817726300 2145213005 1216872586 34146315 -724548544 1930525253 -368514208 842017402</internalNodes>
     <leafValues>5.00000007e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 226 1272791055 35115331 6767106 537132719 1162822670 17156107 1078117376 1114102</internalNodes>
     <leafValues>5.20000011e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 586 134161263 931078178 1355010535 1394969561 178194958 603961546 301503371 -2311188</internalNodes>
     <leafValues>2.40000002e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 973 656419823 1675754411 -1043654078 -427783776 119761767 656634854 1467438455 1440027972</internalNodes>
     <leafValues>4.50000018e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 393 -1852305135 2103276860 -1568333295 135010712 -374365936 1527748872 -1341603791 -1868003192</internalNodes>
     <leafValues>3.90000008e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1002 16042444 -453150867 -594958418 -1392530513 -234881020 1414988371 -1231934969 842150711</internalNodes>
     <leafValues>4.60000001e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 247 -276279808 1313836104 1107358721 212992 -1432877032 18448384 -1162206943 582203633</internalNodes>
     <leafValues>5.29999994e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1020 738260980 -1934082828 -36262464 -1378078735 -1428094985 -1314593795 -1208516745 78906404</internalNodes>
     <leafValues>5.09999990e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 369 -1560301969 183495407 1556482 34242155 37805643 16943 67257366 -144244746</internalNodes>
     <leafValues>3.50000001e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 501 -1944053636 -296875954 159455439 706347357 -1400046864 -1196807 138414089 742129705</internalNodes>
     <leafValues>4.30000015e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 875 352860934 -1860841088 31790080 -1782198128 335819690 -290662466 1468875694 1426047200</internalNodes>
     <leafValues>3.70000005e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 178 368916813 69013279 822278924 2922255 -402658997 1427489090 -1763005948 49134</internalNodes>
     <leafValues>4.60000001e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 352530223 621266991 1208018946 67159814 1074808839 83920143 1343243265 1146419060</internalNodes>
     <leafValues>5.20000011e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 804 1979558095 539439107 -1601129398 2294343 -201373178 20258847 -521631744 269527598</internalNodes>
     <leafValues>4.60000001e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 418 1437947368 1359057159 285159650 -260869070 1075661518 1141075776 -2133330702 812867758</internalNodes>
     <leafValues>3.79999988e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 39 487601524 -149858955 -1152868370 -1371537409 -1164821389 -1212711457 -1441518211 180224012</internalNodes>
     <leafValues>4.80000004e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 902 134749308 -18342668 773325551 1725697309 342364279 -136048127 796659255 1999639808</internalNodes>
     <leafValues>4.60000001e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 367 -801091376 561363312 21845 -1791763461 14964858 -34151689 1953975999 -84215562</internalNodes>
     <leafValues>1.35000005e-01 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 -431165072 -2033815184 1658910592 1078985141 244258167 -220117182 670962939 452858227</internalNodes>
     <leafValues>1.09999999e-01 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 779 1878991663 1096762127 -1065139198 1111712002 1430799943 1073989186 1413496903 1950678852</internalNodes>
     <leafValues>4.80000004e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 895 -1222511131 -1952134974 -1560210400 -269516603 51475327 26063843 1048631 134021301</internalNodes>
     <leafValues>3.79999988e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 164 1367360901 573055266 1031869389 854593924 1208172544 934496419 536887780 -235474718</internalNodes>
     <leafValues>3.09999995e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 507 1878794205 2136953173 -1963421953 167774543 2144083533 1895894864 -29704273 857947938</internalNodes>
     <leafValues>3.29999998e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 370 -1442837761 -356890386 -1581739809 -368441138 -2046783914 1729131126 1145230163 2001732949</internalNodes>
     <leafValues>4.50000018e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 706 285217232 1997887688 521490888 931993664 1288330730 1334610888 8918464 114032832</internalNodes>
     <leafValues>4.60000001e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 908 1198378927 34331790 1382760514 1073925506 15418095 67322567 1143689313 1347809860</internalNodes>
     <leafValues>4.69999984e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 265 1094778888 352402187 -492795708 839260186 227148876 1359300868 1894779128 13058</internalNodes>
     <leafValues>5.49999997e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 546 -393233 -1561331745 -473994752 -469589238 663962179 5489155 1124274449 1171587515</internalNodes>
     <leafValues>3.50000001e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 757 488444177 -869460615 1463620053 -2140840611 -1631863552 911376 -1716838400 8961952</internalNodes>
     <leafValues>5.00000007e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 816 -1114767559 -2079655936 -1223855787 -543302511 228458491 75531725 67831045 82580673</internalNodes>
     <leafValues>3.20000015e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 397 285823249 13496785 21827969 81473789 -1078248629 868219898 -1970553325 553433328</internalNodes>
     <leafValues>3.90000008e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 421 -181075913 69029948 -1945870336 1281184848 -935047054 4456560 -2113898378 -816629385</internalNodes>
     <leafValues>2.89999992e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 590 -73823589 -113295231 -1875836863 -1073368639 -225650005 1396415119 -805187577 -150675524</internalNodes>
     <leafValues>2.80000009e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 34 877928309 -1088588459 -1729167634 -1091117569 481823845 -53267 -1194828676 538972676</internalNodes>
     <leafValues>4.39999998e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 112 -104793715 218728781 -670791200 -179205887 1259580175 185534479 -1475298625 -1179633488</internalNodes>
     <leafValues>2.40000002e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 427 336093021 892622165 -77898102 309347392 79319280 77070336 -2135418632 270013448</internalNodes>
     <leafValues>3.90000008e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 793 16515151 -41761 1389496398 1593313503 1425279071 1992835804 -25413026 1884293696</internalNodes>
     <leafValues>3.79999988e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 175 -1364570367 803196893 -461345952 1867855701 -1145369976 232325644 -251967320 1414791248</internalNodes>
     <leafValues>3.59999985e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 647 797444623 -1356201857 8390657 816840977 -815072766 107511422 100795396 1962029170</internalNodes>
     <leafValues>4.69999984e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 568 755505501 -37352408 425660799 188360597 -1342268720 -21188358 236914745 37357619</internalNodes>
     <leafValues>2.80000009e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 914 2035353071 1393641739 -687862966 1359692571 -825132575 -65205095 -32441120 -934621361</internalNodes>
     <leafValues>2.30000000e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 87 738197789 991496336 -234350124 -1877999560 260049081 -1147533169 -1730147400 -1196416832</internalNodes>
     <leafValues>2.30000000e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 2030078958 -360723971 -1626390993 -1094788626 1009327884 -75559701 740232197 -939839957</internalNodes>
     <leafValues>4.50000018e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 776 25692413 -271646517 981532907 -832634385 1936740954 2013069562 858813015 2003828852</internalNodes>
     <leafValues>3.70000005e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 316 -237466164 16843803 -533069694 53542923 -267366578 1359040783 -5457282 842018571</internalNodes>
     <leafValues>3.99999991e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 862 965802495 -1354059287 1167130759 -4259583 1533050751 1371994111 1996510035 2139894548</internalNodes>
     <leafValues>3.20000015e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 841 -654288064 -1853369975 -750675157 -1719334523 1079048434 -1467032854 -11469829 -540079121</internalNodes>
     <leafValues>1.99999996e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 936 536879858 -1440701814 1099442656 -293601024 67651447 648297955 1197885303 1409549316</internalNodes>
     <leafValues>6.49999976e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 74 153640436 -1348291099 -282091609 -268497499 169148415 668719103 -407207937 805242277</internalNodes>
     <leafValues>3.29999998e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 446 -271708561 1920417918 -397742389 34134216 -479770809 1109413188 -100466993 570429014</internalNodes>
     <leafValues>3.50000001e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 479 18878476 319781634 884019362 1885345264 1239620814 21316676 1698907638 1346569218</internalNodes>
     <leafValues>4.89999987e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 278 -1548570841 1045921621 35782656 1460727518 -1565873654 74449986 35823618 -529471408</internalNodes>
     <leafValues>2.70000007e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 102 202377741 255790353 262401 1378887712 789219978 2134646602 152 -1331682176</internalNodes>
     <leafValues>3.99999991e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 713 -2369361 -1546665853 -998064128 252801 1678662987 1426084358 1347638851 1879373797</internalNodes>
     <leafValues>3.90000008e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 461 35345223 1677658313 287338696 334774504 380320523 640627355 280523704 -86983712</internalNodes>
     <leafValues>2.99999993e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 756 -1364327419 -1079312349 -271827427 -1800769497 168558587 569866 -572719116 -1878724360</internalNodes>
     <leafValues>3.09999995e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 548 -720916 -1527516789 -534667096 -282910665 -1023709329 1078421519 -506755013 85010491</internalNodes>
     <leafValues>3.29999998e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 520385895 969268171 970806088 -1650853456 885942062 -309462552 1610371390 -50346510</internalNodes>
     <leafValues>3.09999995e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1004 341065037 1040015359 -855888082 -1431035009 2100711285 2013224959 -1128591569 788278063</internalNodes>
     <leafValues>3.79999988e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 935 189737967 1646508609 1780932608 1187438596 71762023 67322274 1164137797 1414920052</internalNodes>
     <leafValues>5.00000007e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 885 589247315 1160737091 14557184 198658 2010071618 378372 1615548480 1886452720</internalNodes>
     <leafValues>5.40000014e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 78 1296044496 253771424 1594693057 -275968572 -1415547933 1894686139 797185831 212468017</internalNodes>
     <leafValues>4.19999994e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 672 5302874 7700592 541204480 70582392 1055358 589832 35662714 -2057438980</internalNodes>
     <leafValues>3.40000018e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 978 2003841007 -496762889 -501070642 -501070814 522927975 1897748386 1434783047 1432158532</internalNodes>
     <leafValues>3.90000008e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 223 1060468559 52556067 315164680 1381171426 1397511630 50683138 1073873408 1089766112</internalNodes>
     <leafValues>4.89999987e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 982 1355828430 68889 1778388138 704840259 -801111478 1342768034 1207962379 1124274735</internalNodes>
     <leafValues>3.99999991e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 903 3149420 -1258474276 106475407 116721583 561782645 -168810035 -1097683179 577767957</internalNodes>
     <leafValues>5.00000007e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 297 63946735 -2104517941 -1832402814 34068102 5756495 33596431 1142083650 1114963954</internalNodes>
     <leafValues>3.79999988e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 99 218105101 218188805 2099209 1348469025 167798922 1598867468 524424 -1333264224</internalNodes>
     <leafValues>3.70000005e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 763 529014260 2142018440 2009551712 2141034161 783088382 109417099 660608 78381284</internalNodes>
     <leafValues>3.90000008e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1009 1413504076 1954374981 -1765623126 1889125957 -387818963 1983406895 -1259716993 872365943</internalNodes>
     <leafValues>3.20000015e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 221 1298529231 1062583091 -586818098 -182387294 1079880431 -1839877309 1155352782 -982122509</internalNodes>
     <leafValues>1.89999994e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 748 -1144496131 2101342604 1653128384 -1836973952 1368424667 1440721112 8642736 -256857728</internalNodes>
     <leafValues>5.20000011e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 699 211555409 -1397960197 -552380943 -541143272 394682195 1433927150 1411061043 -553722485</internalNodes>
     <leafValues>6.19999990e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 564 713558016 -290585552 792665967 253428851 -1342469624 -4981765 243513401 1018854783</internalNodes>
     <leafValues>1.00000001e-01 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 291 467605311 793727498 56840706 33707330 369311858 374232000 40239104 1078260848</internalNodes>
     <leafValues>7.19999969e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 359 528185151 42728447 1168206850 1110840896 1126850603 145922 1395085653 -730531772</internalNodes>
     <leafValues>4.89999987e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 789 558840331 332354 1208287232 24610 1616380930 2 1077952516 1077986884</internalNodes>
     <leafValues>6.89999983e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 21 1952193612 1971140479 2134449166 2145324015 -89122306 1956452268 -1153687634 806894122</internalNodes>
     <leafValues>4.10000011e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 883 -1354944529 2134106107 -2079700790 1112965844 235358815 1143898308 1145758964 -187372864</internalNodes>
     <leafValues>4.30000015e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 343 2025575295 -1074023765 -1557330033 -1346560081 -292101 301670562 -1073804693 -1073796565</internalNodes>
     <leafValues>4.80000004e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 1279593484 274622092 1567247370 1542587272 122089310 785316317 1078811736 1179186504</internalNodes>
     <leafValues>7.99999982e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 726 386928495 -286654210 -1841274269 -362806686 338692174 1128270145 -467512985 -146790828</internalNodes>
     <leafValues>3.99999991e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1019 16786404 523767092 936699360 -1649409552 95763455 267447268 1337818621 12845056</internalNodes>
     <leafValues>5.00000007e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 912 593953631 536940610 1216860673 769 683891266 498500 4407296 1142190592</internalNodes>
     <leafValues>7.00000003e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 79 4240132 15258884 -1538679928 -1916458592 769847287 587068399 585482023 13434912</internalNodes>
     <leafValues>5.40000014e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 471 396721069 128928 616951808 -1073685120 -2119745277 1355255979 -791684793 -733676596</internalNodes>
     <leafValues>3.79999988e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1011 1146148164 1962243031 -1386434801 116720607 1730153729 847198239 -1424093649 788269647</internalNodes>
     <leafValues>4.10000011e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 880 1467874287 1642582030 1380696202 1610794122 1088148427 4376262 -1060904864 1347746400</internalNodes>
     <leafValues>4.60000001e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 438 167778420 -1427206450 545784917 -286390690 42211890 1861192207 4401 1150026013</internalNodes>
     <leafValues>5.70000000e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 45 1024537900 -1107427851 -1214254097 -306316011 -1073889281 -171986533 -1396982593 12195133</internalNodes>
     <leafValues>3.70000005e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 702 -829519616 -223414790 -745743555 -1466658372 185211648 805343649 176864010 76611061</internalNodes>
     <leafValues>5.90000004e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 83 1140899300 753225215 -544764146 268380039 820117495 835532778 -1418904571 670900484</internalNodes>
     <leafValues>4.69999984e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 859 1068350817 606656682 1460502816 -1896287168 256717795 8950447 84738067 1174213109</internalNodes>
     <leafValues>4.39999998e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1013 25209772 -1212629011 465014056 -1078972504 783921087 1441832951 -1395803667 92342508</internalNodes>
     <leafValues>4.30000015e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 686 226494733 491008201 402785924 268460032 203689739 261077902 -2138931072 -1332707168</internalNodes>
     <leafValues>5.09999990e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 764536245 -536867541 -77742804 -251650772 -1260717193 -489216777 -1093264076 -1292433801</internalNodes>
     <leafValues>4.50000018e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 120 98579956 -456737927 631579949 -1895029360 -1450924560 -1292894470 793588539 194523424</internalNodes>
     <leafValues>3.40000018e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 304 -25100751 1867503688 -2137995245 303278114 -608109859 1161936901 -1564423535 -147066443</internalNodes>
     <leafValues>3.29999998e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 345 -1692868776 2099116829 1347485694 1431369584 -930555656 -863202881 -1970221478 408472826</internalNodes>
     <leafValues>3.59999985e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 696 -1517481904 -1933819568 334573841 139965777 -1243664128 1470007074 396038448 121290549</internalNodes>
     <leafValues>5.99999987e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1039 1145307396 2055044469 1651387978 582680911 2000692804 1969041973 -1359172085 579873290</internalNodes>
     <leafValues>4.89999987e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 231934762 1073804488 378880 51332 1078149122 4685829 217684 1078260292</internalNodes>
     <leafValues>6.19999990e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 846 -1561386717 9371724 1092167680 25427976 292789 147100032 2916349 1074557096</internalNodes>
     <leafValues>5.49999997e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 649 793842423 -1350453111 269496402 1130945 1263554251 2073705098 2000683092 -154087740</internalNodes>
     <leafValues>3.59999985e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 211 -800788280 277927218 -1727932467 271586234 12583128 1827981019 301269071 938999807</internalNodes>
     <leafValues>3.29999998e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 441 -2139088641 -359756050 -1911353633 -285286657 -295133573 -142885905 243010867 -9499411</internalNodes>
     <leafValues>2.70000007e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 468 322003237 663746793 -1199476576 -1057041856 -1347002545 791632207 -1374356618 -453575052</internalNodes>
     <leafValues>3.70000005e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 838 138415436 -1258465059 524832718 1491010127 -149676460 -151231137 -31433106 1919946848</internalNodes>
     <leafValues>3.99999991e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 107 -32711644 -271841267 -713009984 -582210555 -133682443 167774747 786661 913355761</internalNodes>
     <leafValues>4.30000015e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 641 -321074095 -315831525 1686716545 -694926063 1250621954 1145109582 1416315090 2013135295</internalNodes>
     <leafValues>3.59999985e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 454 -355972017 106265453 -1574260573 570771537 -1685237744 1886745616 -35946749 -218827919</internalNodes>
     <leafValues>3.29999998e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 -940186321 -285215043 -67403597 48660475 -168434700 -132105 2004811061 192626557</internalNodes>
     <leafValues>6.89999983e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 1282198537 1409864683 -21598127 -468804442 1411602431 233124523 1420447762 1946085294</internalNodes>
     <leafValues>5.49999997e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 -351678543 -1960739472 1741527823 -368984596 -137019649 -4555041 -331678282 -1078461897</internalNodes>
     <leafValues>3.70000005e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 1153437717 1752518073 -438654482 -453636116 -2076998651 -50353861 -1482547812 -1598342477</internalNodes>
     <leafValues>4.89999987e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 1738602239 857225063 -1870610192 117650986 1914852080 -1214291091 287347317 722268981</internalNodes>
     <leafValues>8.90000015e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 85 20976084 -55033892 -1884317781 -1892217088 952457200 -2132164679 742013759 738077716</internalNodes>
     <leafValues>3.20000015e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 458 1996758277 595290743 2017500069 273690832 -1358287092 172648979 -1929335668 -766499792</internalNodes>
     <leafValues>3.79999988e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1028 4196828 -4499971 -10949169 -806877231 -105882113 -4318329 -1149612161 800196913</internalNodes>
     <leafValues>3.70000005e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 235 -1862143061 -519965746 1361436674 -1052377831 23286031 21479491 17776751 22529331</internalNodes>
     <leafValues>2.89999992e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 234 65874479 1017359 537037312 35896066 281362498 65600 1310720 304736</internalNodes>
     <leafValues>7.40000010e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 292 33691743 783173747 151277852 582091872 34734607 1176399474 18876279 1985217008</internalNodes>
     <leafValues>6.10000007e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 385 -35849217 -98895696 -989538102 251671040 -1664470864 -1159158672 168296456 173568368</internalNodes>
     <leafValues>5.09999990e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 642 4316 1058607108 847253964 303436288 -941061976 1942538888 42732232 815276676</internalNodes>
     <leafValues>4.50000018e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 212 -586809908 1964888413 -728696632 269515707 7654495 -46344225 24184857 288447035</internalNodes>
     <leafValues>3.29999998e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 56 352337152 -1381188467 -536879155 -1078522611 -1080427017 -21133347 750091677 213581887</internalNodes>
     <leafValues>3.50000001e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 787 2284 -1368643972 1338273516 1713505344 218105169 1178605680 639723127 1716781168</internalNodes>
     <leafValues>6.80000037e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 961 134240576 -1861397085 495659779 -2052520191 1080085872 -1377204743 -8770765 146408243</internalNodes>
     <leafValues>4.69999984e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 916 1733632807 1095365955 -754597117 -1073655025 -674806973 1074003458 1365067623 1145434448</internalNodes>
     <leafValues>3.79999988e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 621 -67306754 1007127833 -1341093638 -80664485 -1342469605 781159245 -1395939079 51481115</internalNodes>
     <leafValues>2.60000005e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 650 -1928314863 -289799048 -838809517 -288341936 521203530 1313524346 134874134 1991377074</internalNodes>
     <leafValues>3.79999988e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 1290792000 -1067420944 -946868256 -1002408752 -46342396 -1649426513 -1884377868 -1393121026</internalNodes>
     <leafValues>8.79999995e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 684 1101258179 1157693712 185926023 2006450177 -1742174176 640814133 -1961981654 934813181</internalNodes>
     <leafValues>3.59999985e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 -2045849984 1326317312 -530322724 608205488 256773380 1602870336 126812298 626049280</internalNodes>
     <leafValues>7.99999982e-02 -1.60000008e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
  <_>
   <maxWeakCount>1150</maxWeakCount>
   <stageThreshold>3.05949998e+00</stageThreshold>
   <weakClassifiers>
    <_>
     <internalNodes>0 -1 367 801050415 168427520 -21846 705167360 168427520 0 176685056 0</internalNodes>
     <leafValues>4.53999996e-01 -4.44999993e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 0 0 0 53312 -184484096 32768 -570360064 -469696820</internalNodes>
     <leafValues>3.61999989e-01 -3.58999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 -2147483648 -859517732 1073741824 -50541324 -2147483648 1073741824 -1073725376 -724565824</internalNodes>
     <leafValues>3.28999996e-01 -2.94999987e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 20544 282624 4216133 -993241643 20544 20544 4257781 -1059785227</internalNodes>
     <leafValues>2.38000005e-01 -2.82000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 856691519 1067385103 15 1002373679 654322543 654311688 262671 0</internalNodes>
     <leafValues>2.13000000e-01 -2.80000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 268439760 192 67129408 0 4096 0 0 0</internalNodes>
     <leafValues>3.77999991e-01 -1.40000001e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 1 257 421338909 220012317 526474 8915082 160041871 151523209</internalNodes>
     <leafValues>2.07000002e-01 -2.44000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 16812936 117440896 16777475 50331648 184597419 42074754 855878571 50331648</internalNodes>
     <leafValues>2.38000005e-01 -1.74999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 341049420 1440567517 140 366952671 268959752 270336000 8 524424</internalNodes>
     <leafValues>2.46000007e-01 -1.67999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 20560 -2134880176 283989 5593429 -1308561344 -2147450880 50426705 7344501</internalNodes>
     <leafValues>2.22000003e-01 -1.72000006e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 17 922746880 479 1326253069 16777331 922746880 50333567 1057227028</internalNodes>
     <leafValues>1.55000001e-01 -2.26999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 -1904211748 -20168504 200 0 -1971287990 -268435456 33557000 268435456</internalNodes>
     <leafValues>2.10999995e-01 -1.63000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 -1077986544 -1349582840 1359581184 196018185 -1414878718 34308098 0 4128817</internalNodes>
     <leafValues>1.91000000e-01 -1.60999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 16777664 92279040 520426753 252253441 998783994 58724480 521741091 251658496</internalNodes>
     <leafValues>2.09999993e-01 -1.43000007e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 -1564868557 -273743869 0 -2079588352 -326609675 -1006108672 -2139036432 -2139094912</internalNodes>
     <leafValues>1.45999998e-01 -1.89999998e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -1362228530 -823197622 42516682 131072 -1433794038 720906 168438339 37363762</internalNodes>
     <leafValues>1.94000006e-01 -1.48000002e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 967905585 -1341108208 1114112 -804204528 -1414813013 -1610579968 -2012643328 -1879011328</internalNodes>
     <leafValues>1.22000001e-01 -2.23000005e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 1342230730 128 0 192 0 64 4096 1364851711</internalNodes>
     <leafValues>1.51999995e-01 -1.78000003e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 268441676 1073549532 210242767 249498335 134219852 2099775560 168332879 134744076</internalNodes>
     <leafValues>1.80999994e-01 -1.44999996e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 226499024 -1383333744 285217024 84410368 -1433884448 -2004318080 0 524288</internalNodes>
     <leafValues>1.81999996e-01 -1.38999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 16806880 25211296 285213442 58720256 1934688251 -1411350288 1595080699 318767104</internalNodes>
     <leafValues>9.79999974e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 1932485131 520195 0 1073993027 1342652419 212994 1342685187 1950875607</internalNodes>
     <leafValues>8.69999975e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 720 -1301 -269492086 1073922560 1073987584 -762658814 1073889282 1342357504 1346695232</internalNodes>
     <leafValues>9.49999988e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 628 285216984 1962938368 268439744 1997607184 37080 285212672 37115 286265593</internalNodes>
     <leafValues>9.60000008e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 197 83887373 353375709 0 1439700464 352328189 389618687 -1685012995 -1330637324</internalNodes>
     <leafValues>6.89999983e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 6 269488128 2136281344 269488144 823202064 8 -1190656000 134223888 268435456</internalNodes>
     <leafValues>1.14000000e-01 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 61 286331185 83951617 285802509 218963229 -2002214725 34078728 655371 185076489</internalNodes>
     <leafValues>6.49999976e-02 -1.03000000e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 2114560 20736 2098176 857767697 16452 4160 -1460777771 2119029</internalNodes>
     <leafValues>1.00000001e-01 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 254 0 56557649 0 821559376 53162811 1065294715 547893488 -1292357392</internalNodes>
     <leafValues>8.90000015e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 1677714059 254467 0 1073987587 1346584578 1073954819 1074249734 1430650823</internalNodes>
     <leafValues>8.10000002e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 267 1426129418 1431764992 65538 274661391 1342177802 196608 2 131074</internalNodes>
     <leafValues>8.90000015e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 600 16843275 16904963 0 -805243136 1078280270 1090842690 1087685828 -733676092</internalNodes>
     <leafValues>8.29999968e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 989 268439560 823136272 268435727 286327125 402655256 823132160 991444991 1056964617</internalNodes>
     <leafValues>8.50000009e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 293 -1431426545 787417695 704654083 709245751 -50429 72618567 -201378937 1918137172</internalNodes>
     <leafValues>6.10000007e-02 -9.89999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 574 269488369 990597136 1265891 35340289 176818426 864747674 33685523 51052554</internalNodes>
     <leafValues>7.00000003e-02 -8.39999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 942 1346371839 -2817719 1375863499 1107492875 1346371658 1342181384 1078070859 1124270351</internalNodes>
     <leafValues>6.40000030e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 673 285216904 318853504 268439792 1358975056 650 262280 131298 4194304</internalNodes>
     <leafValues>1.07000001e-01 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 758 -1081139952 -2037448704 1594168593 67899524 -1635598592 102400 352358400 307600</internalNodes>
     <leafValues>8.69999975e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 660 598680107 34029570 131072 212994 34013699 196610 1073954819 1078260292</internalNodes>
     <leafValues>1.12000003e-01 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 566 282071248 -2142236464 10027213 5308637 -3622144 -1341617464 -1156873472 1608376</internalNodes>
     <leafValues>7.50000030e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 508 1058019837 -14870528 1580283 168820752 512235768 -83294200 134219963 973735944</internalNodes>
     <leafValues>5.29999994e-02 -9.79999974e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 814 -1347484927 804254703 214762565 -1930450707 733950755 61844463 790529 15572981</internalNodes>
     <leafValues>5.70000000e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 456 176750593 -1964015608 110979 42973677 -1158086144 -1275072000 8962289 -1325614096</internalNodes>
     <leafValues>6.80000037e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 784 1104110287 254091 4194306 1073995843 1346519110 1073790978 1413857351 1430650871</internalNodes>
     <leafValues>7.19999969e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 268 1358975112 1360469250 1069266 1880297986 1074315470 279040 4509914 12288</internalNodes>
     <leafValues>8.69999975e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 542 -2146899381 1077329 131072 5722453 -1979577786 0 -1435784369 -1336017027</internalNodes>
     <leafValues>5.00000007e-02 -1.09999999e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 362 -1610608560 -288603956 302142279 -288398593 4198480 -1069285312 268448119 -949078153</internalNodes>
     <leafValues>6.30000010e-02 -8.69999975e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 727 -23893 122882 1073741824 1073799170 1346519042 16384 1073790976 1078260548</internalNodes>
     <leafValues>9.39999968e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 60 25182336 -2055204480 96799104 -807454723 75560163 8396936 1123239 126696363</internalNodes>
     <leafValues>7.29999989e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 602 587723267 253952 49152 1073800194 1090998275 1073987586 1346892545 1413873607</internalNodes>
     <leafValues>8.20000023e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 274 251659597 857874363 224 -1221394957 8913149 33555200 77878781 656692725</internalNodes>
     <leafValues>6.10000007e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 359 598735851 36432554 196608 4440226 5210690 246019 196610 1205860351</internalNodes>
     <leafValues>6.30000010e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 4 1347440716 1960145109 5242892 1425920221 -1339028916 -1330114552 -1342174712 806363136</internalNodes>
     <leafValues>8.90000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 117 17826109 1026621457 321927677 -47181648 -1417147718 -1080555352 -1565478736 -1330642768</internalNodes>
     <leafValues>4.19999994e-02 -1.08999997e-01</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 773 64 -288601916 0 -967573440 324022866 2004767482 922776439 2003828848</internalNodes>
     <leafValues>9.89999995e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 965 13296 704 318771968 251658432 855702527 -1566572118 930446335 27263008</internalNodes>
     <leafValues>8.20000023e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 133 285323691 268497152 67207338 -737872448 791904395 318808064 32911 45440</internalNodes>
     <leafValues>5.60000017e-02 -7.69999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 992 268439564 886116381 436209870 207423247 1047530496 930101260 -1433753074 708446730</internalNodes>
     <leafValues>7.90000036e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 301 -1366541816 799934987 12527 705298986 1920086100 863457367 536891637 846205821</internalNodes>
     <leafValues>8.69999975e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 618 -1346432431 -1308667792 4336 271644151 -1073803520 13763072 -1902600432 -2145321136</internalNodes>
     <leafValues>5.49999997e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 615 867267050 20864 8192 4096 1052736 16781312 269505648 1431434239</internalNodes>
     <leafValues>5.99999987e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 938 4194510 2134966336 1346371786 1342308360 1107313734 1681915904 1463830391 1929379842</internalNodes>
     <leafValues>8.20000023e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 114 620761508 11014536 218182017 -807594731 -1215235077 25736105 721796919 127738753</internalNodes>
     <leafValues>6.49999976e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 643 142607615 -1350479344 -1040121853 -1576976127 183110346 -2104841574 1174553155 -146607166</internalNodes>
     <leafValues>4.80000004e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 786 13639278 -17031427 38013486 544475214 482348670 -170125060 235409277 1355810884</internalNodes>
     <leafValues>7.59999976e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 480 1359048778 319017728 269709410 1930653952 1074315470 50349568 1082310890 1077997764</internalNodes>
     <leafValues>7.50000030e-02 -6.49999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 881 2145377231 720899 524290 213058 1180647491 197122 1073987586 1879571303</internalNodes>
     <leafValues>6.19999990e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 289 271078604 277401804 170876110 587071455 1998606656 1895825536 930051943 810956610</internalNodes>
     <leafValues>7.29999989e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 596 -1041 1644950154 1610850306 1073869506 -1050065 17547274 573030406 1078260672</internalNodes>
     <leafValues>6.80000037e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 986 -263174076 1917931605 -225527226 610092383 -100657140 859047948 -1086410897 931072863</internalNodes>
     <leafValues>5.49999997e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 604 -1073741905 -2138833021 1073856512 -1069023867 -1043902461 1078051904 1078444035 -733610003</internalNodes>
     <leafValues>4.69999984e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 159 150999312 218118416 521475360 259857808 194526193 12104360 1056977696 227541248</internalNodes>
     <leafValues>7.69999996e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 451 1041243261 -10740708 167774943 705167368 -16246760 -15132668 -1710698785 973801992</internalNodes>
     <leafValues>4.60000001e-02 -8.20000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 395 16783376 139292888 65536 13439449 -1157039360 870317051 705215280 548976888</internalNodes>
     <leafValues>8.29999968e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 436 721433104 -1356199262 285217072 -284426112 33557299 1191183118 83891511 1459880247</internalNodes>
     <leafValues>7.00000003e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 718 38486767 732953519 28738 304012235 12927055 133151439 282415172 1423186128</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 169 -1431688389 -1080295595 570434048 -28246187 -1414853973 587857920 -1440052694 -229583792</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 767 251665744 -1928560512 1459683345 -274923247 -1886864406 243958442 252182528 800981120</internalNodes>
     <leafValues>5.70000000e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 269 -976924607 84742144 4521985 -976416495 1077949171 4128 13043 -943688713</internalNodes>
     <leafValues>4.10000011e-02 -8.60000029e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 208 200 285278208 7352432 269578242 540878 0 4255944 8192</internalNodes>
     <leafValues>9.09999982e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 527 357900971 916385 57472 -1061027872 1440170063 520779 -716705721 -188416052</internalNodes>
     <leafValues>5.70000000e-02 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 740 1392885998 1392754688 32800 1359077376 492206 21504 500450 1883630144</internalNodes>
     <leafValues>6.10000007e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 371 536885488 -288454424 826282255 -366082962 -1073713040 -956295288 269496627 1459945516</internalNodes>
     <leafValues>6.10000007e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 240 430972920 1060969917 2730 1061109759 231481276 12059064 1608335359 284694780</internalNodes>
     <leafValues>5.40000014e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 263 1035540785 27128317 488182017 234700217 -1145192449 -1583810071 -1145455839 12631216</internalNodes>
     <leafValues>4.89999987e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 909 587234154 583052258 1363149312 -494927360 33585023 33554562 1397847927 1968504832</internalNodes>
     <leafValues>7.19999969e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 581 707267085 -1498804144 -260045499 1882198417 1328158478 1147928606 1459617797 -185589520</internalNodes>
     <leafValues>6.40000030e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 387 248257789 -3302388 168298651 168298504 -1903686584 2136672256 -1970632021 976882216</internalNodes>
     <leafValues>4.69999984e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 666 594485771 114688 1073741824 1073790976 1078018563 16384 1073856512 1078261573</internalNodes>
     <leafValues>9.79999974e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 101 285290753 134238464 21754056 -1946029647 529111691 -1325277183 33783939 233604</internalNodes>
     <leafValues>6.30000010e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 813 -49991423 -324730880 -550931711 -1073642491 -1584549631 34819 270077969 9015472</internalNodes>
     <leafValues>6.89999983e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 654 -278 247936 1073774592 -1073490816 -787824638 32896 1073791040 1078253509</internalNodes>
     <leafValues>7.59999976e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 565 285233613 2004811855 864777167 859509515 179024619 1941873389 59441579 319422664</internalNodes>
     <leafValues>4.80000004e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 599 590062347 520192 196610 50178 43729411 471043 6505283 1346696004</internalNodes>
     <leafValues>8.20000023e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 828 541067519 -1343289089 1124607 -805369633 722473591 2013090047 877688183 2012479600</internalNodes>
     <leafValues>4.89999987e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 300 -1969221889 -289111330 -2139062065 38406226 -2111526321 1073741891 33555 1915748947</internalNodes>
     <leafValues>6.70000017e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 414 1091593256 85282832 16384 68243472 1140870250 67125248 1140871282 1158729842</internalNodes>
     <leafValues>8.29999968e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 981 4200671 -11466667 -565543937 1526927635 -939504690 -104714034 1593854719 1529020699</internalNodes>
     <leafValues>3.70000005e-02 -8.50000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 430 2146435055 572779243 50397184 -1561861950 51331587 17023079 17236291 1205859815</internalNodes>
     <leafValues>4.30000015e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 30 286282064 284520788 111244 76936693 880807936 -1800400616 -1442772992 1048720</internalNodes>
     <leafValues>8.90000015e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 319 319820121 148730109 5313307 5837265 -1080460519 872414207 -1146568769 716749496</internalNodes>
     <leafValues>4.19999994e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 805 -50895 -273743872 9371904 -1064959840 -846397643 308480 -578488907 -1065028336</internalNodes>
     <leafValues>3.40000018e-02 -9.09999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 563 4177 -50069504 16913695 167772177 -2002216816 -603280752 657459 34144304</internalNodes>
     <leafValues>5.70000000e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 207 17121416 324470784 268972100 1897101442 1342441678 822091264 8429256 805351938</internalNodes>
     <leafValues>7.00000003e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 873 2124 1007687708 134221006 172492334 469764188 1999638804 168561724 672139272</internalNodes>
     <leafValues>7.99999982e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 876 16786144 83891120 17838320 1058025712 8432618 -1903686976 226574570 79954048</internalNodes>
     <leafValues>6.19999990e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 911 2002779119 589550339 33751042 1107509250 1175142914 217090 1080508418 1884814082</internalNodes>
     <leafValues>5.70000000e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 308 -292779007 -269498360 536870913 698400 -805664760 121569296 -2136432459 599503024</internalNodes>
     <leafValues>5.60000017e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 794 318866058 1459736832 16863312 1935929664 67289838 13157000 8642798 1355145376</internalNodes>
     <leafValues>5.09999990e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 536 -2004297391 -1859104431 772 -1862216431 -2136340284 80 -1414885683 -1599021227</internalNodes>
     <leafValues>3.59999985e-02 -8.79999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 202 85988640 68170144 495271169 -1880289403 -1079984137 897956581 799094565 78389504</internalNodes>
     <leafValues>7.10000023e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 712 -1375729600 -295174040 1207959621 -286392239 -285169078 1196294778 33554438 2147090480</internalNodes>
     <leafValues>6.70000017e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 693 352325884 1895829616 268435648 823136369 -2000099128 1350860936 526584 294652120</internalNodes>
     <leafValues>6.10000007e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 728 -2282513 -70521249 1344309762 -532625597 -682342329 1916796992 -213847225 -180030656</internalNodes>
     <leafValues>4.60000001e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 357 -2085662651 -1146425094 1561198030 -13960974 -1564605375 547406496 1145371989 -31392272</internalNodes>
     <leafValues>3.70000005e-02 -8.10000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 382 -285421874 34685003 -536821110 603 -1025484794 1074860047 -768456118 842148863</internalNodes>
     <leafValues>5.60000017e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 714 1221075695 -287424262 131 -490733376 1128286794 1608145659 1983935319 -143641744</internalNodes>
     <leafValues>5.20000011e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 910 1868557263 50565698 1073938434 1078083584 1079459911 1073828930 1075003459 1414920004</internalNodes>
     <leafValues>6.30000010e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 413 4223178 1459712768 7360752 1880192000 671950 16896 1086382314 1074132290</internalNodes>
     <leafValues>5.99999987e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 503 704647248 -15987196 134228734 705368096 -1165223620 -12927044 134744254 705367372</internalNodes>
     <leafValues>5.70000000e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 775 -134221841 -100709425 -968630238 -1006387166 1465538059 1427362126 -264046777 -264175803</internalNodes>
     <leafValues>3.99999991e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 57 226543072 -184851 2111803887 -55811 60880375 -139116301 96272823 398397951</internalNodes>
     <leafValues>4.39999998e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 966 20724 134217952 1426064640 -1937506175 1111031 -1280310800 1599111027 303038480</internalNodes>
     <leafValues>8.20000023e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 764 -1088668400 -1347618688 320409873 -1920136815 -1886863424 8945802 917504 244056204</internalNodes>
     <leafValues>5.49999997e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 526 587543299 389128 65536 49541 1074216963 4522049 1080508677 1145372621</internalNodes>
     <leafValues>7.80000016e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 320 18681857 67460893 1410682955 1178885493 354091279 2002747151 264179471 715669280</internalNodes>
     <leafValues>5.70000000e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 658 -5201 1664073987 1182974466 1078055682 -872691189 1074123274 1080541190 1346699204</internalNodes>
     <leafValues>4.89999987e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 634 1930449112 2134079573 318820830 1930916599 -2138384182 1996690633 9097726 840585431</internalNodes>
     <leafValues>5.00000007e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 557 36330319 594686289 324206542 441507664 -67415848 808517712 -570734376 -654779300</internalNodes>
     <leafValues>3.59999985e-02 -7.50000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 759 -1122168560 -452087535 1460736273 1160091925 -1179930368 17600768 287056128 26781368</internalNodes>
     <leafValues>6.49999976e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 959 318829552 -1191177808 754995541 -13275040 587268095 -1347909384 261696495 216268992</internalNodes>
     <leafValues>4.80000004e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 115 3145920 -1920984688 85917969 220011989 -1411640840 -105201702 -1997596499 -1397216848</internalNodes>
     <leafValues>4.10000011e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 912 -34833 -213388529 541261826 1108562990 1936671303 1073963271 1109348419 -134217737</internalNodes>
     <leafValues>2.89999992e-02 -8.90000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 434 -422547343 -288864192 36066679 -285246337 -469700592 -1002393600 -2067892937 -1365822345</internalNodes>
     <leafValues>3.29999998e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 428 -4718673 1667496847 -483672062 -521682397 1091258123 236643 4654082 1174402039</internalNodes>
     <leafValues>3.50000001e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 597 51838987 867169259 268509184 1400241104 1461668559 1204804874 1439494348 -733675832</internalNodes>
     <leafValues>4.10000011e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 899 268459116 -34260483 470027597 1157432797 -1240459148 -219140868 -1375158417 720635933</internalNodes>
     <leafValues>4.69999984e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 419 -352269817 -2094808510 -1320148473 1901396052 2574 50331848 -1606357265 -145424300</internalNodes>
     <leafValues>3.50000001e-02 -7.29999989e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 789 -201379857 -1071390681 -1073741822 1073906499 -784054713 1078052353 -733821694 -732627977</internalNodes>
     <leafValues>3.99999991e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 512 156041473 223195200 272715843 585793 -1963196406 -378699712 197 -796083984</internalNodes>
     <leafValues>5.20000011e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 170 1225104143 387265299 -134885142 1897001778 5049087 -1000528017 -1057636098 2114080</internalNodes>
     <leafValues>3.50000001e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 845 -169883409 256007 -2104827902 229410 1408713807 1073938947 -795622846 1884553067</internalNodes>
     <leafValues>3.99999991e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 367 -800395055 -1208614945 170547031 -684212225 -184722561 -1103153171 -243803137 -4260102</internalNodes>
     <leafValues>5.29999994e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 374 -1904210177 -287568146 176197343 713164812 -896213154 1464878683 -872349825 2001731704</internalNodes>
     <leafValues>6.10000007e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 721 668942379 17029379 1073758210 1074253826 1074741251 475394 1079427074 1346696900</internalNodes>
     <leafValues>6.89999983e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 64 83908000 227543168 218187245 528286205 -2002243424 -1969745748 495 176687787</internalNodes>
     <leafValues>5.20000011e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 228 1474254863 4142631 487426 258863 -187706802 508418 1149952000 326634</internalNodes>
     <leafValues>5.79999983e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 857 -1080164515 -1383205560 -549072640 -3161704 797964283 8503790 86966273 95355077</internalNodes>
     <leafValues>3.79999988e-02 -6.89999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 874 285213602 318773216 18092608 1573933136 34082730 209981646 9130186 12910784</internalNodes>
     <leafValues>5.90000004e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 96 251921064 923798784 1427460336 925192240 41978879 989903759 268767477 67125280</internalNodes>
     <leafValues>6.70000017e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 698 -1895034608 -1400850320 119345425 236720705 -1081557216 194767244 218628096 260640024</internalNodes>
     <leafValues>6.89999983e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 624 855642588 -218090744 335556800 -150990512 562676444 356586463 280008956 355473917</internalNodes>
     <leafValues>5.20000011e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 923 269484064 -1169158144 813694976 -1150090187 -1476392896 -1078957056 704655167 1058013217</internalNodes>
     <leafValues>5.70000000e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 832 637348463 246275 1074267650 188931 1080311874 557842691 1363166533 1413805893</internalNodes>
     <leafValues>8.20000023e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 291 805306351 34598571 34578434 33814051 1104134863 249350 1420546375 -151519241</internalNodes>
     <leafValues>3.50000001e-02 -7.80000016e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 514 890327313 890083329 -1744727535 383376 -708554645 2132781066 -804745195 -1332946044</internalNodes>
     <leafValues>4.69999984e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 449 -287551793 2122276479 -1027028242 33573439 -154117553 1397752415 -68423985 859470719</internalNodes>
     <leafValues>3.90000008e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 158 18879861 800839101 -1082185976 -1346433755 733486591 402636735 1073689909 800916789</internalNodes>
     <leafValues>4.89999987e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 972 2254 -1895212662 1897006802 -838203365 4216404 -458614550 2087739255 1342316611</internalNodes>
     <leafValues>6.80000037e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 606 805257135 -2147357312 680501248 -1065290624 -1044650685 49152 68010021 1146420693</internalNodes>
     <leafValues>5.99999987e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 43581660 227105932 -1060699837 -1031797439 82904117 188152637 -1632657376 -1229743826</internalNodes>
     <leafValues>6.30000010e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 675 -168427538 1896216845 -792401248 1894969666 1085263599 283905 -526134048 1893052406</internalNodes>
     <leafValues>4.60000001e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 161 1346715852 1365067009 408310486 861107162 1888241884 862405720 1756945626 805354050</internalNodes>
     <leafValues>4.50000018e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 665 601426575 587725295 1413529600 -1027344405 1350058574 1124497998 -260640700 -171638796</internalNodes>
     <leafValues>4.69999984e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 591 571175779 791621071 822112418 1060115412 52983979 267342687 -1845889108 -184806188</internalNodes>
     <leafValues>3.99999991e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 98 31265028 6115601 38637760 6150655 -1814195956 995956760 13543424 8947884</internalNodes>
     <leafValues>6.59999996e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 516 540018933 -83800015 537919537 -1073741808 1333838587 1259036906 1644171317 -142573436</internalNodes>
     <leafValues>4.30000015e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 420 -170000434 1937241999 -261823776 -187510226 1154403022 1346659085 -526462748 1418196966</internalNodes>
     <leafValues>4.30000015e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 366 674247216 -290805590 40506934 -1431393106 205533299 -8967446 1183863 1178862182</internalNodes>
     <leafValues>5.99999987e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 835 1073496063 -59139 840043375 -17818727 -19902641 -134463414 -78446721 -147839200</internalNodes>
     <leafValues>2.80000009e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 411 529085225 755347872 923121024 -304228936 -1078083585 831302585 129612209 8687780</internalNodes>
     <leafValues>4.50000018e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 183 822213547 629266848 -1786523512 -2061121489 -1850490769 360586 983051 17552395</internalNodes>
     <leafValues>3.70000005e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 614 -1605305765 51744848 570425410 609693777 33565263 67648 570436191 -1520650148</internalNodes>
     <leafValues>3.90000008e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 882 123690607 36128267 131074 131082 1095712771 212994 671744 1879113220</internalNodes>
     <leafValues>7.99999982e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 89 1415319628 1977424861 537407183 1029637855 951061628 -117568703 -1167029302 807418400</internalNodes>
     <leafValues>5.09999990e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 632 201855313 -736489360 152044289 1054737 -1347647488 -543426425 -1970598384 169347096</internalNodes>
     <leafValues>5.40000014e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 607 -1073796305 -1484394199 -804732798 -263855699 -404071665 1145106450 -246295865 -737869868</internalNodes>
     <leafValues>4.30000015e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 58 486552848 -1928327040 499983557 221859869 -1903646494 -1465339729 134938727 137035839</internalNodes>
     <leafValues>5.09999990e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 782 4197484 704646156 604170763 -1375598037 34606166 1463812182 1157654391 -149942508</internalNodes>
     <leafValues>6.19999990e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 443 -2009064836 -288741268 9703644 707395660 -355984804 1599734603 167787028 1862860876</internalNodes>
     <leafValues>5.90000004e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 391 -589538049 66409693 -930084657 145821439 -168207800 1901419103 -90510469 840969007</internalNodes>
     <leafValues>4.10000011e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 364 603971583 573307903 6520834 44204194 1431294799 1074263643 273109074 -134742026</internalNodes>
     <leafValues>3.40000018e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 627 -1870119168 934949779 522001182 268439936 93297544 553745297 210373120 8925440</internalNodes>
     <leafValues>7.19999969e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 462 1060712825 17166564 42041344 546151933 -1147143397 571472638 -2074232768 -2136163076</internalNodes>
     <leafValues>4.30000015e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 550 -2140081569 -1608347567 743 7492471 -82662910 -1258257920 -1148470449 -1350567041</internalNodes>
     <leafValues>2.60000005e-02 -8.29999968e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1030 1947229260 1182096207 -173605042 312442707 -256999873 1882840959 -1158676609 935279423</internalNodes>
     <leafValues>3.90000008e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 843 50344936 855832960 422913184 391131424 57624270 1149322188 545466052 12914916</internalNodes>
     <leafValues>5.49999997e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 791 711994991 -61073 859834958 -570293437 1355826783 1893286523 -227485833 1884291648</internalNodes>
     <leafValues>4.80000004e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 651 -9437525 588502625 -1031552512 -1073226365 -977582065 1074892806 -805093373 -733675563</internalNodes>
     <leafValues>3.99999991e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 636 144185552 -1076046896 489903603 1041453072 -1882551606 -537199878 236127475 1459246320</internalNodes>
     <leafValues>5.09999990e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 398 3362925 1400852850 1342372070 823153904 399466319 2136956763 380351732 -1308575504</internalNodes>
     <leafValues>3.99999991e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 616 -33816596 2004876545 -184945118 -144447482 -958010385 84394789 -520632318 20160267</internalNodes>
     <leafValues>3.79999988e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 663 864033547 -1276506069 -208620570 -202172545 209733708 1455431244 -914301812 -238019340</internalNodes>
     <leafValues>3.50000001e-02 -5.79999983e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 282 2013231919 258051 37953536 192514 1973370951 476167 1074151424 1153760998</internalNodes>
     <leafValues>6.19999990e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 437 -433562275 -389545276 262887247 -1426120705 -433180672 -862998394 775894327 -1426113417</internalNodes>
     <leafValues>3.29999998e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 919 -51379989 -183300095 1427177731 385941507 -1929377528 134488064 486543119 252513551</internalNodes>
     <leafValues>3.40000018e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 705 -1885595183 -1920151144 319893617 -855062391 -1884636214 -2138527014 1110638691 -759541078</internalNodes>
     <leafValues>3.40000018e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 203 353441024 2144528 488452485 79533973 -1078347600 9158088 -2101628159 -2137477720</internalNodes>
     <leafValues>4.89999987e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 264 218119997 792592381 -1077036061 -1342329043 1000634359 1677176831 -1413539979 771566069</internalNodes>
     <leafValues>4.10000011e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 196 8388613 290521105 -1543502848 269492224 142616715 -1357970936 69206144 -2147482624</internalNodes>
     <leafValues>5.00000007e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 983 5245148 -9353135 457333451 570622211 -1206900728 -400876488 318909291 188423171</internalNodes>
     <leafValues>4.50000018e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 781 5506383 708772623 302083655 1324078863 1346388559 1732456203 -532617657 -146473116</internalNodes>
     <leafValues>4.30000015e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 701 -1431394304 -1549135581 -862010251 -2135254981 188476955 2294323 1544209472 16490999</internalNodes>
     <leafValues>5.09999990e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 108 -1123962379 -1920446328 487440589 -1895182067 -2004236037 -1920092024 1802463 187404223</internalNodes>
     <leafValues>2.70000007e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 872 72354892 1056774655 981340110 584581375 147851340 1987579994 -1105711330 842009888</internalNodes>
     <leafValues>5.79999983e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 162 -1005486080 1347534928 4816896 -707671872 1543506184 1903185928 35214 -1288466942</internalNodes>
     <leafValues>2.89999992e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 913 587738111 -6623349 1145778282 -98565888 1258702711 1330384651 1459815767 -145488896</internalNodes>
     <leafValues>3.70000005e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 91 273940556 2103253365 5774062 960307023 806881404 -1195828200 -1997235208 940587808</internalNodes>
     <leafValues>4.60000001e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 529 966602155 -1592919831 -532119544 -1069025087 -1602141685 1087627274 -2062753721 -993723924</internalNodes>
     <leafValues>4.10000011e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 709 227548529 -1912596304 1964052595 -32505840 -1886876950 176851146 201326592 512491680</internalNodes>
     <leafValues>4.30000015e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 752 905780573 85787001 8924 1776607 -268469235 287119628 -2002081276 538688316</internalNodes>
     <leafValues>5.09999990e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 637 -1343455424 -1749353487 488127821 287880561 732899849 61864123 219089928 95269873</internalNodes>
     <leafValues>4.69999984e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 562 452202581 746262768 -2099956745 7550933 -83136 -1897940198 -1342194928 -1885487205</internalNodes>
     <leafValues>2.89999992e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 891 -1078591711 -1541082744 -411459584 -404249436 599095215 83986315 3604499 100471029</internalNodes>
     <leafValues>4.50000018e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 690 210501712 69023768 6332884 5311861 -1914955264 607095561 -1431597568 1084189</internalNodes>
     <leafValues>7.19999969e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 780 25127215 83838415 1073831936 1078194759 1145782339 21217543 1346650116 1086649156</internalNodes>
     <leafValues>5.90000004e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 386 -822325297 777325645 -527284086 33620527 -979873970 1364529227 -122115542 842017595</internalNodes>
     <leafValues>4.30000015e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 795 -855293138 1096143232 23577920 21087424 11178 1078362314 359088814 1366803940</internalNodes>
     <leafValues>4.10000011e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 674 1394855822 1996870959 -797922656 1921046016 1077538511 5587977 8364276 1416999142</internalNodes>
     <leafValues>4.60000001e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1036 -805282484 -596028083 -625021877 -1901388321 -167092369 1937746799 -218452441 582627199</internalNodes>
     <leafValues>4.10000011e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 856 -270663899 -2077232895 -43011839 -573705979 118225907 17293442 337466385 78451972</internalNodes>
     <leafValues>3.59999985e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 340 -984223711 84349696 -2113826816 219091217 1082130994 16859168 2767474 -808158221</internalNodes>
     <leafValues>3.20000015e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 375 -1090496292 1057622539 526227662 522127946 -1170721548 1918262111 524540 842269652</internalNodes>
     <leafValues>5.09999990e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 556 -1430635557 -1548283824 50396104 21844 -541392304 285212672 -654653248 -858728368</internalNodes>
     <leafValues>3.20000015e-02 -5.90000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 110 -2063018556 -1463188059 -872444800 -958462163 91408643 88588983 -973391417 117388287</internalNodes>
     <leafValues>3.70000005e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 335 4210824 352534784 13652688 818950272 1074413774 807797764 12640448 1346400256</internalNodes>
     <leafValues>6.89999983e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 432 -85108515 -823194420 301989996 -295039804 -2146799532 1082917668 -1861520555 -276087979</internalNodes>
     <leafValues>2.50000004e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 214 1410187724 286605644 1346720778 828096746 1448890606 1461665824 1079550090 1879110282</internalNodes>
     <leafValues>3.99999991e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 668 -1479595089 -2147354365 1623704064 1073806784 -1022802641 1074053634 1079100421 1145372613</internalNodes>
     <leafValues>5.09999990e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 154 218104064 8721664 132056321 79501145 -1918363648 162314904 212797728 10004656</internalNodes>
     <leafValues>7.00000003e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 285 267337231 258050 69730304 180224 1431257666 311874 1074991104 1413801936</internalNodes>
     <leafValues>7.80000016e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 489 2142370795 -1431323670 1929576448 -421073088 50484035 4473507 89591824 1170543092</internalNodes>
     <leafValues>5.29999994e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 847 2147467343 34559583 -1506148342 2851434 1962889287 1094140169 -1073512384 1882307454</internalNodes>
     <leafValues>4.50000018e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 47 285544704 613178692 286388369 206435831 -1914857216 -1145325156 -1970568187 59474097</internalNodes>
     <leafValues>5.79999983e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 128 1426191306 855718659 1427200200 352400163 1087712495 -238552085 1356136700 628488619</internalNodes>
     <leafValues>3.70000005e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 460 -1223560431 118353945 268558851 12966353 -1159989221 1528805595 -2136436704 -2130919940</internalNodes>
     <leafValues>3.79999988e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 333 88458378 293034240 313819778 1901294882 1351666382 285217024 1089519818 1892020942</internalNodes>
     <leafValues>3.90000008e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 915 1944010607 1695669059 -503119870 1076087298 -145002681 1074099464 1611087939 -723648523</internalNodes>
     <leafValues>3.50000001e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 993 376708428 352264063 -1007767602 783814447 1525943885 2008182623 -1090638033 687345199</internalNodes>
     <leafValues>4.69999984e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 818 1057799984 -1483875968 1062547728 -135429216 126369195 8684203 8982849 76284036</internalNodes>
     <leafValues>5.09999990e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 77 136371684 -1901294107 -271594871 -268597851 353501183 636222971 729774967 805244341</internalNodes>
     <leafValues>3.90000008e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 251 -1937241064 -36873860 -2012669951 33753232 -360138224 522188920 -2002077696 716867760</internalNodes>
     <leafValues>4.60000001e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 811 1830368021 1426937089 1078611172 1933693 -541099137 39836245 -2001031072 -1330004296</internalNodes>
     <leafValues>3.79999988e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 7 33577028 39188692 118032525 6154477 973102286 -1162202860 -94348789 704652064</internalNodes>
     <leafValues>5.79999983e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 719 671616044 -11883444 135039503 -1911681330 537090391 2004043901 34868535 2004092020</internalNodes>
     <leafValues>4.80000004e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 324 1976893444 -1242527523 -1068186387 -809201203 621847168 -141230141 -1534023769 -1530609755</internalNodes>
     <leafValues>3.79999988e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 422 -37356579 -1364280406 -1476131068 -1365101662 -992476964 -2113795552 -923073979 -1364804635</internalNodes>
     <leafValues>3.79999988e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 547 866603684 578829224 270536704 70135978 36992 2105937 335860148 368391164</internalNodes>
     <leafValues>5.29999994e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 524 654684939 67495425 1610810370 1074000643 872372999 17256462 1448571463 1086650951</internalNodes>
     <leafValues>4.60000001e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 826 61803 33719947 839112419 791642643 54613 34589663 1413536629 215744596</internalNodes>
     <leafValues>4.89999987e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 1659547363 859518755 305148528 117453075 1652728368 -1268731132 8400944 556727856</internalNodes>
     <leafValues>1.19000003e-01 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 353 857997231 258851 369262592 184418 67847435 67616775 553866240 1146486516</internalNodes>
     <leafValues>5.99999987e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 921 -1583303252 555786400 98432 -976778875 11601963 18951402 1378319 100466821</internalNodes>
     <leafValues>5.29999994e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 980 2764 -1375731704 1505887178 168427554 291532356 -829670205 1195531843 1510080819</internalNodes>
     <leafValues>7.10000023e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 736 -788472576 -1853761144 1358958851 21004608 1884319856 -1970798136 1594908431 1552416896</internalNodes>
     <leafValues>5.09999990e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 435 52950015 581955050 168165376 1315340482 50549275 117943955 1773842 1173836244</internalNodes>
     <leafValues>4.80000004e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 455 1007688061 -14870500 -1198409677 672729616 -1106748360 1997525512 -1744271215 982026880</internalNodes>
     <leafValues>3.59999985e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 24 1023432069 201901132 402928069 13631680 -805152511 1327156481 940062896 -1081472888</internalNodes>
     <leafValues>3.90000008e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 751 1439977692 1964863837 276824264 1896896733 -90368952 296311119 -1683322164 858786527</internalNodes>
     <leafValues>4.10000011e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 334 892418922 89473794 269500424 286724481 1963197098 17891968 1880113322 1900016414</internalNodes>
     <leafValues>3.20000015e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 611 83964680 386017570 930283696 -202180272 1167000527 84312646 77534462 94437380</internalNodes>
     <leafValues>4.30000015e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 -894906767 824076293 -935273099 35735553 1198868545 2004111137 -76440008 2079845373</internalNodes>
     <leafValues>4.80000004e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 153 89152884 -1529340619 2131828032 -1886647007 -1081067017 -1329008142 -1089847493 78128561</internalNodes>
     <leafValues>4.50000018e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 29 5509716 72702325 16005349 14547421 1351626816 -1311176400 -1413968848 536873736</internalNodes>
     <leafValues>6.40000030e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 496 -572148283 1713538113 2104691594 774506218 -369618160 -18220719 -1073769418 -1145049582</internalNodes>
     <leafValues>4.50000018e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 510 206576732 1046288973 301992142 34605069 1108347400 1964050432 -1173747192 838896128</internalNodes>
     <leafValues>6.30000010e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 408 496832813 -2054295107 85561344 -992094755 -1141129285 -2135050003 -987902971 -1060857347</internalNodes>
     <leafValues>3.09999995e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 635 184555889 -345738 420287325 221774165 -1346720888 -7172114 -1952578760 261821427</internalNodes>
     <leafValues>3.09999995e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 830 2156 -1106640344 101319663 -1349907569 134221415 -2593209 1147274559 -298843100</internalNodes>
     <leafValues>3.40000018e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 486 1905933071 926651761 1094733322 812711792 435898588 70910032 -656929704 7915600</internalNodes>
     <leafValues>3.59999985e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 318 1565787212 17912881 742457355 51455239 1939081229 1886717505 -1094800625 840969003</internalNodes>
     <leafValues>4.60000001e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 232 31407919 3087979 33685506 2269442 1104134215 70210 339927040 8453858</internalNodes>
     <leafValues>5.90000004e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 331 754988320 84194736 1060091168 -1912793308 -1079951433 550024873 352531876 75497632</internalNodes>
     <leafValues>5.49999997e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 453 1817726300 2145213005 1216872586 34146315 -724548544 1930525253 -368514208 842017402</internalNodes>
     <leafValues>5.00000007e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 226 1272791055 35115331 6767106 537132719 1162822670 17156107 1078117376 1114102</internalNodes>
     <leafValues>5.20000011e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 586 134161263 931078178 1355010535 1394969561 178194958 603961546 301503371 -2311188</internalNodes>
     <leafValues>2.40000002e-02 -7.10000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 973 656419823 1675754411 -1043654078 -427783776 119761767 656634854 1467438455 1440027972</internalNodes>
     <leafValues>4.50000018e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 393 -1852305135 2103276860 -1568333295 135010712 -374365936 1527748872 -1341603791 -1868003192</internalNodes>
     <leafValues>3.90000008e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1002 16042444 -453150867 -594958418 -1392530513 -234881020 1414988371 -1231934969 842150711</internalNodes>
     <leafValues>4.60000001e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 247 -276279808 1313836104 1107358721 212992 -1432877032 18448384 -1162206943 582203633</internalNodes>
     <leafValues>5.29999994e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1020 738260980 -1934082828 -36262464 -1378078735 -1428094985 -1314593795 -1208516745 78906404</internalNodes>
     <leafValues>5.09999990e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 369 -1560301969 183495407 1556482 34242155 37805643 16943 67257366 -144244746</internalNodes>
     <leafValues>3.50000001e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 501 -1944053636 -296875954 159455439 706347357 -1400046864 -1196807 138414089 742129705</internalNodes>
     <leafValues>4.30000015e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 875 352860934 -1860841088 31790080 -1782198128 335819690 -290662466 1468875694 1426047200</internalNodes>
     <leafValues>3.70000005e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 178 368916813 69013279 822278924 2922255 -402658997 1427489090 -1763005948 49134</internalNodes>
     <leafValues>4.60000001e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 723 352530223 621266991 1208018946 67159814 1074808839 83920143 1343243265 1146419060</internalNodes>
     <leafValues>5.20000011e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 804 1979558095 539439107 -1601129398 2294343 -201373178 20258847 -521631744 269527598</internalNodes>
     <leafValues>4.60000001e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 418 1437947368 1359057159 285159650 -260869070 1075661518 1141075776 -2133330702 812867758</internalNodes>
     <leafValues>3.79999988e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 39 487601524 -149858955 -1152868370 -1371537409 -1164821389 -1212711457 -1441518211 180224012</internalNodes>
     <leafValues>4.80000004e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 902 134749308 -18342668 773325551 1725697309 342364279 -136048127 796659255 1999639808</internalNodes>
     <leafValues>4.60000001e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 367 -801091376 561363312 21845 -1791763461 14964858 -34151689 1953975999 -84215562</internalNodes>
     <leafValues>1.35000005e-01 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 -431165072 -2033815184 1658910592 1078985141 244258167 -220117182 670962939 452858227</internalNodes>
     <leafValues>1.09999999e-01 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 779 1878991663 1096762127 -1065139198 1111712002 1430799943 1073989186 1413496903 1950678852</internalNodes>
     <leafValues>4.80000004e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 895 -1222511131 -1952134974 -1560210400 -269516603 51475327 26063843 1048631 134021301</internalNodes>
     <leafValues>3.79999988e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 164 1367360901 573055266 1031869389 854593924 1208172544 934496419 536887780 -235474718</internalNodes>
     <leafValues>3.09999995e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 507 1878794205 2136953173 -1963421953 167774543 2144083533 1895894864 -29704273 857947938</internalNodes>
     <leafValues>3.29999998e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 370 -1442837761 -356890386 -1581739809 -368441138 -2046783914 1729131126 1145230163 2001732949</internalNodes>
     <leafValues>4.50000018e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 706 285217232 1997887688 521490888 931993664 1288330730 1334610888 8918464 114032832</internalNodes>
     <leafValues>4.60000001e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 908 1198378927 34331790 1382760514 1073925506 15418095 67322567 1143689313 1347809860</internalNodes>
     <leafValues>4.69999984e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 265 1094778888 352402187 -492795708 839260186 227148876 1359300868 1894779128 13058</internalNodes>
     <leafValues>5.49999997e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 546 -393233 -1561331745 -473994752 -469589238 663962179 5489155 1124274449 1171587515</internalNodes>
     <leafValues>3.50000001e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 757 488444177 -869460615 1463620053 -2140840611 -1631863552 911376 -1716838400 8961952</internalNodes>
     <leafValues>5.00000007e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 816 -1114767559 -2079655936 -1223855787 -543302511 228458491 75531725 67831045 82580673</internalNodes>
     <leafValues>3.20000015e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 397 285823249 13496785 21827969 81473789 -1078248629 868219898 -1970553325 553433328</internalNodes>
     <leafValues>3.90000008e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 421 -181075913 69029948 -1945870336 1281184848 -935047054 4456560 -2113898378 -816629385</internalNodes>
     <leafValues>2.89999992e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 590 -73823589 -113295231 -1875836863 -1073368639 -225650005 1396415119 -805187577 -150675524</internalNodes>
     <leafValues>2.80000009e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 34 877928309 -1088588459 -1729167634 -1091117569 481823845 -53267 -1194828676 538972676</internalNodes>
     <leafValues>4.39999998e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 112 -104793715 218728781 -670791200 -179205887 1259580175 185534479 -1475298625 -1179633488</internalNodes>
     <leafValues>2.40000002e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 427 336093021 892622165 -77898102 309347392 79319280 77070336 -2135418632 270013448</internalNodes>
     <leafValues>3.90000008e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 793 16515151 -41761 1389496398 1593313503 1425279071 1992835804 -25413026 1884293696</internalNodes>
     <leafValues>3.79999988e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 175 -1364570367 803196893 -461345952 1867855701 -1145369976 232325644 -251967320 1414791248</internalNodes>
     <leafValues>3.59999985e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 647 797444623 -1356201857 8390657 816840977 -815072766 107511422 100795396 1962029170</internalNodes>
     <leafValues>4.69999984e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 568 755505501 -37352408 425660799 188360597 -1342268720 -21188358 236914745 37357619</internalNodes>
     <leafValues>2.80000009e-02 -5.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 914 2035353071 1393641739 -687862966 1359692571 -825132575 -65205095 -32441120 -934621361</internalNodes>
     <leafValues>2.30000000e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 87 738197789 991496336 -234350124 -1877999560 260049081 -1147533169 -1730147400 -1196416832</internalNodes>
     <leafValues>2.30000000e-02 -6.59999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 2030078958 -360723971 -1626390993 -1094788626 1009327884 -75559701 740232197 -939839957</internalNodes>
     <leafValues>4.50000018e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 776 25692413 -271646517 981532907 -832634385 1936740954 2013069562 858813015 2003828852</internalNodes>
     <leafValues>3.70000005e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 316 -237466164 16843803 -533069694 53542923 -267366578 1359040783 -5457282 842018571</internalNodes>
     <leafValues>3.99999991e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 862 965802495 -1354059287 1167130759 -4259583 1533050751 1371994111 1996510035 2139894548</internalNodes>
     <leafValues>3.20000015e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 841 -654288064 -1853369975 -750675157 -1719334523 1079048434 -1467032854 -11469829 -540079121</internalNodes>
     <leafValues>1.99999996e-02 -7.40000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 936 536879858 -1440701814 1099442656 -293601024 67651447 648297955 1197885303 1409549316</internalNodes>
     <leafValues>6.49999976e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 74 153640436 -1348291099 -282091609 -268497499 169148415 668719103 -407207937 805242277</internalNodes>
     <leafValues>3.29999998e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 446 -271708561 1920417918 -397742389 34134216 -479770809 1109413188 -100466993 570429014</internalNodes>
     <leafValues>3.50000001e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 479 18878476 319781634 884019362 1885345264 1239620814 21316676 1698907638 1346569218</internalNodes>
     <leafValues>4.89999987e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 278 -1548570841 1045921621 35782656 1460727518 -1565873654 74449986 35823618 -529471408</internalNodes>
     <leafValues>2.70000007e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 102 202377741 255790353 262401 1378887712 789219978 2134646602 152 -1331682176</internalNodes>
     <leafValues>3.99999991e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 713 -2369361 -1546665853 -998064128 252801 1678662987 1426084358 1347638851 1879373797</internalNodes>
     <leafValues>3.90000008e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 461 35345223 1677658313 287338696 334774504 380320523 640627355 280523704 -86983712</internalNodes>
     <leafValues>2.99999993e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 756 -1364327419 -1079312349 -271827427 -1800769497 168558587 569866 -572719116 -1878724360</internalNodes>
     <leafValues>3.09999995e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 548 -720916 -1527516789 -534667096 -282910665 -1023709329 1078421519 -506755013 85010491</internalNodes>
     <leafValues>3.29999998e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 520385895 969268171 970806088 -1650853456 885942062 -309462552 1610371390 -50346510</internalNodes>
     <leafValues>3.09999995e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1004 341065037 1040015359 -855888082 -1431035009 2100711285 2013224959 -1128591569 788278063</internalNodes>
     <leafValues>3.79999988e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 935 189737967 1646508609 1780932608 1187438596 71762023 67322274 1164137797 1414920052</internalNodes>
     <leafValues>5.00000007e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 885 589247315 1160737091 14557184 198658 2010071618 378372 1615548480 1886452720</internalNodes>
     <leafValues>5.40000014e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 78 1296044496 253771424 1594693057 -275968572 -1415547933 1894686139 797185831 212468017</internalNodes>
     <leafValues>4.19999994e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 672 5302874 7700592 541204480 70582392 1055358 589832 35662714 -2057438980</internalNodes>
     <leafValues>3.40000018e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 978 2003841007 -496762889 -501070642 -501070814 522927975 1897748386 1434783047 1432158532</internalNodes>
     <leafValues>3.90000008e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 223 1060468559 52556067 315164680 1381171426 1397511630 50683138 1073873408 1089766112</internalNodes>
     <leafValues>4.89999987e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 982 1355828430 68889 1778388138 704840259 -801111478 1342768034 1207962379 1124274735</internalNodes>
     <leafValues>3.99999991e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 903 3149420 -1258474276 106475407 116721583 561782645 -168810035 -1097683179 577767957</internalNodes>
     <leafValues>5.00000007e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 297 63946735 -2104517941 -1832402814 34068102 5756495 33596431 1142083650 1114963954</internalNodes>
     <leafValues>3.79999988e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 99 218105101 218188805 2099209 1348469025 167798922 1598867468 524424 -1333264224</internalNodes>
     <leafValues>3.70000005e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 763 529014260 2142018440 2009551712 2141034161 783088382 109417099 660608 78381284</internalNodes>
     <leafValues>3.90000008e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1009 1413504076 1954374981 -1765623126 1889125957 -387818963 1983406895 -1259716993 872365943</internalNodes>
     <leafValues>3.20000015e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 221 1298529231 1062583091 -586818098 -182387294 1079880431 -1839877309 1155352782 -982122509</internalNodes>
     <leafValues>1.89999994e-02 -7.59999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 748 -1144496131 2101342604 1653128384 -1836973952 1368424667 1440721112 8642736 -256857728</internalNodes>
     <leafValues>5.20000011e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 699 211555409 -1397960197 -552380943 -541143272 394682195 1433927150 1411061043 -553722485</internalNodes>
     <leafValues>6.19999990e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 564 713558016 -290585552 792665967 253428851 -1342469624 -4981765 243513401 1018854783</internalNodes>
     <leafValues>1.00000001e-01 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 291 467605311 793727498 56840706 33707330 369311858 374232000 40239104 1078260848</internalNodes>
     <leafValues>7.19999969e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 359 528185151 42728447 1168206850 1110840896 1126850603 145922 1395085653 -730531772</internalNodes>
     <leafValues>4.89999987e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 789 558840331 332354 1208287232 24610 1616380930 2 1077952516 1077986884</internalNodes>
     <leafValues>6.89999983e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 21 1952193612 1971140479 2134449166 2145324015 -89122306 1956452268 -1153687634 806894122</internalNodes>
     <leafValues>4.10000011e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 883 -1354944529 2134106107 -2079700790 1112965844 235358815 1143898308 1145758964 -187372864</internalNodes>
     <leafValues>4.30000015e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 343 2025575295 -1074023765 -1557330033 -1346560081 -292101 301670562 -1073804693 -1073796565</internalNodes>
     <leafValues>4.80000004e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 1279593484 274622092 1567247370 1542587272 122089310 785316317 1078811736 1179186504</internalNodes>
     <leafValues>7.99999982e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 726 386928495 -286654210 -1841274269 -362806686 338692174 1128270145 -467512985 -146790828</internalNodes>
     <leafValues>3.99999991e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1019 16786404 523767092 936699360 -1649409552 95763455 267447268 1337818621 12845056</internalNodes>
     <leafValues>5.00000007e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 912 593953631 536940610 1216860673 769 683891266 498500 4407296 1142190592</internalNodes>
     <leafValues>7.00000003e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 79 4240132 15258884 -1538679928 -1916458592 769847287 587068399 585482023 13434912</internalNodes>
     <leafValues>5.40000014e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 471 396721069 128928 616951808 -1073685120 -2119745277 1355255979 -791684793 -733676596</internalNodes>
     <leafValues>3.79999988e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1011 1146148164 1962243031 -1386434801 116720607 1730153729 847198239 -1424093649 788269647</internalNodes>
     <leafValues>4.10000011e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 880 1467874287 1642582030 1380696202 1610794122 1088148427 4376262 -1060904864 1347746400</internalNodes>
     <leafValues>4.60000001e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 438 167778420 -1427206450 545784917 -286390690 42211890 1861192207 4401 1150026013</internalNodes>
     <leafValues>5.70000000e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 45 1024537900 -1107427851 -1214254097 -306316011 -1073889281 -171986533 -1396982593 12195133</internalNodes>
     <leafValues>3.70000005e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 702 -829519616 -223414790 -745743555 -1466658372 185211648 805343649 176864010 76611061</internalNodes>
     <leafValues>5.90000004e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 83 1140899300 753225215 -544764146 268380039 820117495 835532778 -1418904571 670900484</internalNodes>
     <leafValues>4.69999984e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 859 1068350817 606656682 1460502816 -1896287168 256717795 8950447 84738067 1174213109</internalNodes>
     <leafValues>4.39999998e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1013 25209772 -1212629011 465014056 -1078972504 783921087 1441832951 -1395803667 92342508</internalNodes>
     <leafValues>4.30000015e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 686 226494733 491008201 402785924 268460032 203689739 261077902 -2138931072 -1332707168</internalNodes>
     <leafValues>5.09999990e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 764536245 -536867541 -77742804 -251650772 -1260717193 -489216777 -1093264076 -1292433801</internalNodes>
     <leafValues>4.50000018e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 120 98579956 -456737927 631579949 -1895029360 -1450924560 -1292894470 793588539 194523424</internalNodes>
     <leafValues>3.40000018e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 304 -25100751 1867503688 -2137995245 303278114 -608109859 1161936901 -1564423535 -147066443</internalNodes>
     <leafValues>3.29999998e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 345 -1692868776 2099116829 1347485694 1431369584 -930555656 -863202881 -1970221478 408472826</internalNodes>
     <leafValues>3.59999985e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 696 -1517481904 -1933819568 334573841 139965777 -1243664128 1470007074 396038448 121290549</internalNodes>
     <leafValues>5.99999987e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1039 1145307396 2055044469 1651387978 582680911 2000692804 1969041973 -1359172085 579873290</internalNodes>
     <leafValues>4.89999987e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 664 231934762 1073804488 378880 51332 1078149122 4685829 217684 1078260292</internalNodes>
     <leafValues>6.19999990e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 846 -1561386717 9371724 1092167680 25427976 292789 147100032 2916349 1074557096</internalNodes>
     <leafValues>5.49999997e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 649 793842423 -1350453111 269496402 1130945 1263554251 2073705098 2000683092 -154087740</internalNodes>
     <leafValues>3.59999985e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 211 -800788280 277927218 -1727932467 271586234 12583128 1827981019 301269071 938999807</internalNodes>
     <leafValues>3.29999998e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 441 -2139088641 -359756050 -1911353633 -285286657 -295133573 -142885905 243010867 -9499411</internalNodes>
     <leafValues>2.70000007e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 468 322003237 663746793 -1199476576 -1057041856 -1347002545 791632207 -1374356618 -453575052</internalNodes>
     <leafValues>3.70000005e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 838 138415436 -1258465059 524832718 1491010127 -149676460 -151231137 -31433106 1919946848</internalNodes>
     <leafValues>3.99999991e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 107 -32711644 -271841267 -713009984 -582210555 -133682443 167774747 786661 913355761</internalNodes>
     <leafValues>4.30000015e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 641 -321074095 -315831525 1686716545 -694926063 1250621954 1145109582 1416315090 2013135295</internalNodes>
     <leafValues>3.59999985e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 454 -355972017 106265453 -1574260573 570771537 -1685237744 1886745616 -35946749 -218827919</internalNodes>
     <leafValues>3.29999998e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 -940186321 -285215043 -67403597 48660475 -168434700 -132105 2004811061 192626557</internalNodes>
     <leafValues>6.89999983e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 1282198537 1409864683 -21598127 -468804442 1411602431 233124523 1420447762 1946085294</internalNodes>
     <leafValues>5.49999997e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 -351678543 -1960739472 1741527823 -368984596 -137019649 -4555041 -331678282 -1078461897</internalNodes>
     <leafValues>3.70000005e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 1153437717 1752518073 -438654482 -453636116 -2076998651 -50353861 -1482547812 -1598342477</internalNodes>
     <leafValues>4.89999987e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 1738602239 857225063 -1870610192 117650986 1914852080 -1214291091 287347317 722268981</internalNodes>
     <leafValues>8.90000015e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 85 20976084 -55033892 -1884317781 -1892217088 952457200 -2132164679 742013759 738077716</internalNodes>
     <leafValues>3.20000015e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 458 1996758277 595290743 2017500069 273690832 -1358287092 172648979 -1929335668 -766499792</internalNodes>
     <leafValues>3.79999988e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1028 4196828 -4499971 -10949169 -806877231 -105882113 -4318329 -1149612161 800196913</internalNodes>
     <leafValues>3.70000005e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 235 -1862143061 -519965746 1361436674 -1052377831 23286031 21479491 17776751 22529331</internalNodes>
     <leafValues>2.89999992e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 234 65874479 1017359 537037312 35896066 281362498 65600 1310720 304736</internalNodes>
     <leafValues>7.40000010e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 292 33691743 783173747 151277852 582091872 34734607 1176399474 18876279 1985217008</internalNodes>
     <leafValues>6.10000007e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 385 -35849217 -98895696 -989538102 251671040 -1664470864 -1159158672 168296456 173568368</internalNodes>
     <leafValues>5.09999990e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 642 4316 1058607108 847253964 303436288 -941061976 1942538888 42732232 815276676</internalNodes>
     <leafValues>4.50000018e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 212 -586809908 1964888413 -728696632 269515707 7654495 -46344225 24184857 288447035</internalNodes>
     <leafValues>3.29999998e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 56 352337152 -1381188467 -536879155 -1078522611 -1080427017 -21133347 750091677 213581887</internalNodes>
     <leafValues>3.50000001e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 787 2284 -1368643972 1338273516 1713505344 218105169 1178605680 639723127 1716781168</internalNodes>
     <leafValues>6.80000037e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 961 134240576 -1861397085 495659779 -2052520191 1080085872 -1377204743 -8770765 146408243</internalNodes>
     <leafValues>4.69999984e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 916 1733632807 1095365955 -754597117 -1073655025 -674806973 1074003458 1365067623 1145434448</internalNodes>
     <leafValues>3.79999988e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 621 -67306754 1007127833 -1341093638 -80664485 -1342469605 781159245 -1395939079 51481115</internalNodes>
     <leafValues>2.60000005e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 650 -1928314863 -289799048 -838809517 -288341936 521203530 1313524346 134874134 1991377074</internalNodes>
     <leafValues>3.79999988e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 1290792000 -1067420944 -946868256 -1002408752 -46342396 -1649426513 -1884377868 -1393121026</internalNodes>
     <leafValues>8.79999995e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 684 1101258179 1157693712 185926023 2006450177 -1742174176 640814133 -1961981654 934813181</internalNodes>
     <leafValues>3.59999985e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 -2045849984 1326317312 -530322724 608205488 256773380 1602870336 126812298 626049280</internalNodes>
     <leafValues>7.99999982e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 770 1056972049 -838287160 240210001 -294256047 520109910 1112425210 251663383 2129662576</internalNodes>
     <leafValues>3.99999991e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 729 -2089875281 14278658 -2147434496 1074086409 1154041347 1077952774 1075954689 1346690901</internalNodes>
     <leafValues>4.60000001e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 412 -738377042 856940430 619749610 1939043251 1165967438 269573406 1423962330 1948499959</internalNodes>
     <leafValues>3.09999995e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 259 218117376 3266161 833552657 -2103602917 -1412277776 32486620 -1732402911 -2135115592</internalNodes>
     <leafValues>3.70000005e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 493 740300816 -1434449400 1073877010 -299102192 176688016 1065357187 8392761 84739089</internalNodes>
     <leafValues>5.00000007e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 849 1610570591 54481487 4735182 1308878 2141147202 1096766466 -251998114 1913716734</internalNodes>
     <leafValues>3.29999998e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 604 126820875 545554432 67289224 49282 33752066 772 288435460 1074067527</internalNodes>
     <leafValues>5.49999997e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 879 922811387 528538784 -208285680 -20925328 36389835 166261711 1089683936 -722190112</internalNodes>
     <leafValues>3.29999998e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 821 -1088816847 755284005 1208610969 -1360096612 254753306 1201727643 1720341 -16899329</internalNodes>
     <leafValues>2.60000005e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 2 1431328028 1081431517 806696962 -419603201 -231433617 12320899 -1138840057 955854378</internalNodes>
     <leafValues>3.70000005e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 113 -587140656 -324781824 -1119012867 -1342360171 -1549504001 -1232586844 -861294593 -1933898949</internalNodes>
     <leafValues>2.30000000e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 703 797708624 -2024592 319296337 869899832 -1952802375 -1148220792 352850232 46929185</internalNodes>
     <leafValues>3.79999988e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 184 -1970221263 1397709146 -1008730154 1531051901 -1961129215 1129250818 -1218919424 1400848964</internalNodes>
     <leafValues>3.29999998e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 321 50331681 -752398247 536879105 -1875898304 -1824481125 -1962211318 -2080341888 -1794112512</internalNodes>
     <leafValues>3.59999985e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 356 -1074851759 -1431521110 1438929116 -1006307228 -1602066310 -2132757598 1086345812 -1004078024</internalNodes>
     <leafValues>2.60000005e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 205 1694793589 751296975 -1514446963 -1348514427 -1143881737 -1596067089 -1212680397 805256993</internalNodes>
     <leafValues>2.70000007e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 329 195898861 757166340 -191033892 1561909233 -1212599297 -1081167456 -1501318168 -1537952812</internalNodes>
     <leafValues>2.50000004e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1041 1077985092 1960138717 134153998 24511823 886120192 1942304635 -1371595217 582232846</internalNodes>
     <leafValues>4.80000004e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 790 601558063 -1340796345 1342193674 1073777155 -691535610 1073755145 -1068445694 1414591301</internalNodes>
     <leafValues>4.50000018e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 629 -1560278960 1443627544 721494019 537993489 -1343315200 1005234732 -1880126713 185174841</internalNodes>
     <leafValues>4.10000011e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 93 -821759540 -1336905648 1158516943 -987905843 -15441681 -8245044 -215459185 -1154773109</internalNodes>
     <leafValues>2.09999997e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 19 1414795340 1415518367 2025652270 2147294015 -92504068 1900822468 -1092608276 924068618</internalNodes>
     <leafValues>3.79999988e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 2021455731 590587447 -1966417321 -1442314500 -480622652 1601049680 -296042249 1786383950</internalNodes>
     <leafValues>4.80000004e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1025 115351036 -570941959 -36507697 -325902864 -1292603402 -274751493 -11370633 1067596595</internalNodes>
     <leafValues>3.79999988e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 808 1338842393 1597993577 314572 34820957 264192571 1126124932 -1869952896 -250496380</internalNodes>
     <leafValues>3.40000018e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 716 999234218 540788363 1681932288 1073954880 1079397451 1073922048 1342361602 1342232516</internalNodes>
     <leafValues>5.00000007e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 863 737213358 -170025787 -1318835419 -707328139 1046543332 -790037075 -1171210393 -252375195</internalNodes>
     <leafValues>2.50000004e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 648 386225235 390529029 1212208192 33706947 1359954603 1363263688 741442 1346688964</internalNodes>
     <leafValues>4.10000011e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 146 -1115559712 -855636864 8913288 -845607459 8655079 1140855296 772345775 251727627</internalNodes>
     <leafValues>3.09999995e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1035 370147684 -38153731 2139989279 535894949 -1500506763 2008489941 -1157710017 867515247</internalNodes>
     <leafValues>3.29999998e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 130 294739421 286612741 -636118382 272356086 2137061837 -13902756 -69682744 -223822620</internalNodes>
     <leafValues>2.40000002e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 680 1741487598 1941958793 -1535065912 554911830 -436262785 343872525 -1601663996 538028554</internalNodes>
     <leafValues>3.79999988e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 540 1498938351 2130643012 -738494774 -204846891 -2098528886 139264 -1098719847 -1425385392</internalNodes>
     <leafValues>2.09999997e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 625 176166992 -1137957862 1577593 829631577 -1363243260 1066241741 -1951757313 152636475</internalNodes>
     <leafValues>2.60000005e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 594 46621378 335533028 273924258 1381290698 936368078 529515726 268548832 -711677824</internalNodes>
     <leafValues>3.20000015e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 824 -15077327 1068475333 117658625 1055851725 1863253555 1869411071 136991839 -50384129</internalNodes>
     <leafValues>1.79999992e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 784 392103179 558075905 1074907136 67135251 1078265347 34036387 1077956356 1145500241</internalNodes>
     <leafValues>4.30000015e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 -555229187 1175113809 -1040125728 -1069481669 38077663 -110205133 603783423 451805491</internalNodes>
     <leafValues>8.90000015e-02 -1.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 490 -470240325 -1350316481 2103529522 -14478285 1709776211 799345463 -2136751425 1158088763</internalNodes>
     <leafValues>2.30000000e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 889 -404769021 -1068501437 -672799324 -771234612 127253267 10522641 1347768401 1173328151</internalNodes>
     <leafValues>2.80000009e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 -857495627 -848061547 -726686797 998234894 -2065587777 39037883 -1668335349 -1074824502</internalNodes>
     <leafValues>3.29999998e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 822 1024997680 662744226 363975824 -1886650368 212351987 67668206 17301520 1154220192</internalNodes>
     <leafValues>5.20000011e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 11 2091448576 1284265733 681847402 1305306415 -539234366 -7942808 -1095287893 -1076921594</internalNodes>
     <leafValues>2.99999993e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 464 356596515 327202090 1431369706 -1853823702 1425753295 2133560042 1343087359 -195499828</internalNodes>
     <leafValues>2.50000004e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 41 495056133 -1361611924 1137698020 -321258011 -1141924625 -822169 -1423735705 -1342204811</internalNodes>
     <leafValues>2.40000002e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 777 -1853301877 -1325036032 -246025421 -715285247 422582473 -2087339601 178649597 -704831683</internalNodes>
     <leafValues>2.30000000e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1027 95433725 -1610957057 -237699073 -541524108 802177023 -268594721 -570589697 -1078714608</internalNodes>
     <leafValues>2.19999999e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 260 637349196 81360137 69930765 -856816307 -1073925123 -319703632 -1543559307 -1527732225</internalNodes>
     <leafValues>3.09999995e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 250 -1248743168 152126977 -1061124064 923992069 1443914837 83886103 -1842337782 536947467</internalNodes>
     <leafValues>3.90000008e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 495 537407600 650650640 747812210 1648304252 -1379923436 -1188114 -1879392463 187239176</internalNodes>
     <leafValues>3.90000008e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 384 -1360253473 1852799053 -1732222613 36874353 -1415559104 1632712789 -1977070803 -1593836816</internalNodes>
     <leafValues>2.70000007e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 955 1156849485 -1258334625 -1178321009 754796367 -393435 -134236689 -1158009281 918428271</internalNodes>
     <leafValues>2.80000009e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 353 -1885651985 59504520 151979554 -2136984896 54723626 101401296 34013282 1442243040</internalNodes>
     <leafValues>3.90000008e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 988 -2067773236 1895720479 -889130840 875742209 -1965025252 912262295 -1363624149 801049911</internalNodes>
     <leafValues>3.09999995e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 837 83627086 -285379489 1614832138 1083384623 1749827680 1348469835 -532612282 1881157392</internalNodes>
     <leafValues>5.00000007e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 638 -594617360 -1095042576 1578948590 2065437056 -1349562751 126737889 235645610 1436376469</internalNodes>
     <leafValues>3.20000015e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 502 -288600481 2068267639 -1568998401 33688665 -405775286 2004816404 -97498402 838993671</internalNodes>
     <leafValues>2.70000007e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 367 1342238928 -805995659 21877 1429730747 -730468226 -855704579 -713584901 -805589061</internalNodes>
     <leafValues>1.04000002e-01 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 922 -1451167494 554235596 -1446403677 -268590720 77613499 84320443 69209403 95223841</internalNodes>
     <leafValues>3.59999985e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 491 5971 -1998568236 57821015 -1569586218 -1951606000 -322397695 -1079357136 -1426388621</internalNodes>
     <leafValues>2.80000009e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 798 92315818 93833440 293636258 218466434 1386249530 4246782 -150964310 -818938385</internalNodes>
     <leafValues>1.79999992e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1014 65504 -458465868 456919682 -2035768160 841269095 1105569632 994029351 81077154</internalNodes>
     <leafValues>4.39999998e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 575 249072881 -589532141 540090529 1962935633 185249536 1145849886 1175142591 1415451402</internalNodes>
     <leafValues>3.20000015e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 228 536682479 117917723 576883208 67246535 265778675 1896370330 -2111595706 -218957066</internalNodes>
     <leafValues>2.80000009e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 974 9324 -432859719 1889735466 1814563355 1212685175 -356872214 1531477875 1018822953</internalNodes>
     <leafValues>4.69999984e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 338 -1659848568 1561905913 1496513256 -175091471 -858206772 -858927905 -1690662390 -572798744</internalNodes>
     <leafValues>2.40000002e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 865 1087122255 980907551 1729364014 92484471 1276127047 1662483247 -1001846953 1476391751</internalNodes>
     <leafValues>2.89999992e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 739 623965440 857930272 -926096736 -169807152 72564942 105039576 1089986784 1439022834</internalNodes>
     <leafValues>3.59999985e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 404 50443169 134344736 1087443107 -2138964523 800261039 62908552 1299402839 -992018580</internalNodes>
     <leafValues>2.99999993e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 985 -990880564 -365669295 1044419867 237068631 -1998045120 -49738996 -1962800557 254214403</internalNodes>
     <leafValues>4.10000011e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 84 537140576 67375108 -587088640 -1882775160 1619292656 14807288 1079081509 213393457</internalNodes>
     <leafValues>4.69999984e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 173 1339538431 197393402 -721039164 -989532000 -2099467538 147104306 1358747844 -1002311452</internalNodes>
     <leafValues>1.70000009e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 310 -406194 121176913 -267862008 16847203 -716110770 277551695 -1308458494 858794815</internalNodes>
     <leafValues>3.09999995e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1022 96481277 -1380927489 -1376927803 -304861836 129269759 -1627484678 -37782027 -1913647552</internalNodes>
     <leafValues>2.80000009e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 694 76289360 163054672 109599312 5260885 -319059708 1845471646 -1429229820 137924125</internalNodes>
     <leafValues>3.90000008e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 42 -326566588 -825325107 1884944864 1074841684 -1448400190 1237879304 -256678926 1411388672</internalNodes>
     <leafValues>4.39999998e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 470 658846499 10614177 1097318409 67239183 545351347 74006685 3507489 1078328909</internalNodes>
     <leafValues>3.90000008e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 -378476243 -101682634 -212137800 -1563247946 2011668604 1676803583 -1078251676 712719359</internalNodes>
     <leafValues>5.40000014e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 373 -1428706513 -530266417 -1059860529 -2142640962 -1048774033 1091879590 -1032337913 1646720870</internalNodes>
     <leafValues>2.89999992e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 834 198511375 -1845776373 17055746 1144050183 1923104770 354418752 -752876283 1161886532</internalNodes>
     <leafValues>4.39999998e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 392 147348605 533552348 302535257 136928637 -849827520 1063238617 -1968534765 683186424</internalNodes>
     <leafValues>2.99999993e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 937 857161599 1648486359 1110901506 1615820337 331828846 1620555302 1346322775 1425888084</internalNodes>
     <leafValues>3.59999985e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 778 1480642760 -1665121056 167905155 -6879866 134588528 -841066431 255069559 216403028</internalNodes>
     <leafValues>3.59999985e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 772 1363755723 1260588104 1677770946 67862666 1909084751 1409304810 1409872453 1946177348</internalNodes>
     <leafValues>4.50000018e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 315 -696857699 550013456 -743734646 -1890761704 -862940720 -1835515760 -896746726 -1433915376</internalNodes>
     <leafValues>3.40000018e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 346 90963851 286464035 -1710603488 180256 1392726022 377220 1073742848 1145361348</internalNodes>
     <leafValues>4.80000004e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 580 205523193 -287642983 -1375592269 -330035631 190868474 1175111050 570426678 -24641398</internalNodes>
     <leafValues>2.50000004e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 342 331863253 -221081382 -1924271764 107141360 -352895883 577377282 637860784 -1440534480</internalNodes>
     <leafValues>2.50000004e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 538 16783771 -1177183393 928059632 -235908872 360731146 1338967497 1440120994 -1393814336</internalNodes>
     <leafValues>2.70000007e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 70 120863021 792669501 -33566737 -180233 1984854015 -34611265 691809663 -1392763732</internalNodes>
     <leafValues>2.30000000e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 962 33832608 201336505 -1319421611 225621332 159396863 -1934327607 25252095 210829504</internalNodes>
     <leafValues>3.20000015e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 943 1983970058 659651411 535834946 581269315 -1217347771 -1288915204 1064611684 654116853</internalNodes>
     <leafValues>3.59999985e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 156 487592272 204542226 96284965 68260117 -1432831936 26802642 -1886470274 76065208</internalNodes>
     <leafValues>3.79999988e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 934 730399595 598343014 131530756 1115718788 278899 8568972 17777732 1423267540</internalNodes>
     <leafValues>4.30000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 504 -1096017391 1064250140 417143922 307976253 -1512292135 856252092 -2008530849 17683704</internalNodes>
     <leafValues>2.70000007e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 313 179886812 -1963308466 8411320 257051874 578484309 1510628445 1217404565 571481939</internalNodes>
     <leafValues>4.30000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 276 698168780 355957536 1883428052 819131458 1465843182 1880380992 -800657976 1893119968</internalNodes>
     <leafValues>3.29999998e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 498 276829264 -357680324 909384981 -1369566947 43555504 -136770630 3674160 1203245119</internalNodes>
     <leafValues>3.29999998e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 552 4233452 1615333966 272629920 -830733268 6344936 358489 10490272 353909236</internalNodes>
     <leafValues>5.09999990e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 457 1322782300 108873821 1077955274 33640653 1046043712 1427757312 -1165166022 840993344</internalNodes>
     <leafValues>4.60000001e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 941 1347764430 1266567 1090573322 1124286763 -1070541128 100745472 1207979354 1091780671</internalNodes>
     <leafValues>3.20000015e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 9 -939470131 1343549520 1965401085 -585503279 -967783217 -234597628 -1777132561 -1157501113</internalNodes>
     <leafValues>1.60000008e-02 -6.30000010e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 402 621884245 151647604 1510302209 1082511831 -1147456885 2147466239 174004231 552910000</internalNodes>
     <leafValues>3.20000015e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 730 125043151 -1141428401 1476526154 -616494321 -186627233 1960447484 -240061441 -715850496</internalNodes>
     <leafValues>2.30000000e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 119 1689057636 77919341 1870724866 -1347476094 1174793463 29351645 -2128462063 666840373</internalNodes>
     <leafValues>3.59999985e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 16 272684224 -2080345632 424696319 68182323 -1866139564 1929170918 274006101 -17061261</internalNodes>
     <leafValues>2.80000009e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 535 320874818 386004736 1012270192 834859314 1107312846 550432462 613631730 1626205667</internalNodes>
     <leafValues>3.40000018e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 377 -823218609 575849215 -1023088657 1111545815 -1026359469 1147274311 -988552393 1648541555</internalNodes>
     <leafValues>2.60000005e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 956 78689628 886437083 197338479 194626157 -1304379948 -206436363 -1106616818 976553992</internalNodes>
     <leafValues>2.89999992e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 886 629477635 1092698448 -1070366203 2099972 2009035073 1091675136 24847104 1356124496</internalNodes>
     <leafValues>4.89999987e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 553 -100919012 -12636135 -1317708742 -13051887 -1985392983 -1349535077 -1899459905 219351099</internalNodes>
     <leafValues>2.30000000e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 933 757135147 771816546 58720548 1219649600 40321787 176245487 354373861 1425359936</internalNodes>
     <leafValues>3.90000008e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 678 -302710931 783121455 -705693052 -267852758 -286556299 562507635 -2147382204 353471259</internalNodes>
     <leafValues>2.99999993e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 423 -36380833 -1107488397 335736206 -1525615814 -572631851 890110980 -598193035 -1925574823</internalNodes>
     <leafValues>2.09999997e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 670 -1108003857 -1074177 -901587634 -616474659 -137049089 1440509775 -142543889 -707726908</internalNodes>
     <leafValues>1.70000009e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 949 -206906674 -514462002 994053632 -1863013887 850971499 830510016 -1286033609 -134799497</internalNodes>
     <leafValues>1.89999994e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1032 81797117 1979211711 1593782271 -1443886127 213127039 -69264449 -1090904321 -1427100959</internalNodes>
     <leafValues>2.30000000e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 1346933057 -1743710727 16848129 -1802680443 144211056 209870013 1438735138 -860936747</internalNodes>
     <leafValues>3.79999988e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 403 211816457 -1385216787 -2053999454 -527930304 1671966491 -1962208757 -1865269408 -1068456864</internalNodes>
     <leafValues>3.79999988e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 735 -1002056699 -1857689521 1397870624 1360349184 1884675837 177047753 1884667577 -421661956</internalNodes>
     <leafValues>1.60000008e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 572 -1375728908 1060438068 181116926 50332245 -569845624 2001485326 -1467478376 570557184</internalNodes>
     <leafValues>4.19999994e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 299 80195087 -497819829 -2046770673 34052547 1078707023 1090573830 1346748471 1644229187</internalNodes>
     <leafValues>3.50000001e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 198 889206112 161470609 192363873 100349297 -359093772 -1920362267 -1879306257 -1936159455</internalNodes>
     <leafValues>2.30000000e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 23 278134876 328283421 978378988 294670303 437458004 -59380 -913274292 -1204802304</internalNodes>
     <leafValues>2.89999992e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 530 790438691 -1543113632 -1597266816 -454689299 -1422414929 554017280 500561 1074068668</internalNodes>
     <leafValues>3.59999985e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 431 2065709656 -1352472049 353972660 -272235517 173755195 121666475 93458867 1150550315</internalNodes>
     <leafValues>3.50000001e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 71 -176368316 -991820536 -1261610588 -810740315 -46894750 -788635906 -4391105 616249263</internalNodes>
     <leafValues>2.80000009e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 416 1475155662 289961795 -285821248 821179126 1156009676 1147485699 -524831532 1421130950</internalNodes>
     <leafValues>3.40000018e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 623 126111240 497085636 6744161 1138778348 1225345807 257658043 2797701 -1331655296</internalNodes>
     <leafValues>3.59999985e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 644 -299996148 2117782098 -2147430255 -1791856495 -1089544696 1059533174 -2012682232 -1917852689</internalNodes>
     <leafValues>2.89999992e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 737 -592118652 -66470772 2105378956 -38954611 201645269 -288584033 -4351747 -289552152</internalNodes>
     <leafValues>2.09999997e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 229 -1349843169 737114811 581320962 976417796 398213791 1648537257 4149623 -136011274</internalNodes>
     <leafValues>2.89999992e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 497 17349375 -1360085781 50594124 -273808920 -2084556041 50734638 1358959409 1474040145</internalNodes>
     <leafValues>3.40000018e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 44 420494676 -1139720843 -1216629268 706191199 -10855068 -6327783 -1170601968 673317133</internalNodes>
     <leafValues>4.30000015e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 145 -621752103 -1882519552 1172360477 -850045499 -1968698738 198126409 36194816 -1145323735</internalNodes>
     <leafValues>1.89999994e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 592 1069529835 -972959359 1378599938 -1065225531 172186379 1426295688 1150419203 12881349</internalNodes>
     <leafValues>3.40000018e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 577 201348828 1058867272 271621326 839988818 1684560268 2003896456 2018012814 842082848</internalNodes>
     <leafValues>3.59999985e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 963 589365154 620820406 783858464 -1916471520 220017407 -1967050753 1083778468 82116848</internalNodes>
     <leafValues>3.99999991e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 924 35700398 -1173438488 299122817 -1345581675 185091567 28893355 1192815 95748353</internalNodes>
     <leafValues>3.59999985e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 920 -274632344 612492544 -2140061694 -966413040 1663107083 5049483 86196239 100466901</internalNodes>
     <leafValues>3.90000008e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 534 1489039581 -2147420911 176832512 -2140138239 -1739028780 4609 146539381 -814957699</internalNodes>
     <leafValues>2.19999999e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 867 610020430 437260323 1073872902 -1040055757 1094730818 1881474626 -1019068157 1161880132</internalNodes>
     <leafValues>4.89999987e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1029 12584396 -356770363 -304473137 783295304 -543930003 -407470177 -364673 45223203</internalNodes>
     <leafValues>3.99999991e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 253 -12517376 492113937 68208642 85002359 1945502924 1100284051 -1099936977 573639215</internalNodes>
     <leafValues>3.20000015e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 732 -1256478966 186886629 -1214563040 -130764042 85413855 86330865 1452700921 1423439863</internalNodes>
     <leafValues>3.09999995e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 905 735842127 -1073946641 977513999 -352384321 -19639481 1937332827 -398570921 1999710737</internalNodes>
     <leafValues>3.09999995e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 409 218438917 -1498547019 -1443029111 -1460026379 -273416193 -1245730817 -1073766465 9207980</internalNodes>
     <leafValues>2.89999992e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 239 -61345289 -1106318756 -783945009 -1090145506 -621013648 814807424 -875614209 -1160220176</internalNodes>
     <leafValues>1.99999996e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 947 -1230831670 1630787411 883264356 -388508779 -1308586236 -1088071548 577941287 670380021</internalNodes>
     <leafValues>3.20000015e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 825 900471771 -1342308424 1397576145 -540077771 -809862165 -743531557 1896829011 -4435242</internalNodes>
     <leafValues>1.79999992e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 801 453357519 392546956 1082632322 1084918464 1361469678 1366781854 277303488 -253302048</internalNodes>
     <leafValues>3.09999995e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 753 -1023539187 -336658418 1430128664 50462966 -1979025444 -1375165668 218955504 -1073679984</internalNodes>
     <leafValues>2.40000002e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 519 -537030085 -1323966447 -1341024768 1087686140 -124734933 589150415 1343877191 -1801674852</internalNodes>
     <leafValues>2.89999992e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 390 37226793 791350831 -237973043 -1726944372 -1883266529 137602567 1430619373 -604790597</internalNodes>
     <leafValues>1.79999992e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 296 -1057793695 -1350590277 -582680882 1867172475 -989906049 1432356027 -61548340 1279550518</internalNodes>
     <leafValues>2.30000000e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 355 134754497 -290611008 275476739 -1147187491 1241528321 -431880186 136327222 -1366606473</internalNodes>
     <leafValues>2.50000004e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 396 1360352600 554521045 10296429 632680813 -208643196 1401287418 -1161905237 572799851</internalNodes>
     <leafValues>2.89999992e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 897 -1660357637 -1089670168 1159419043 -13883 27588607 1139134447 387010923 400364853</internalNodes>
     <leafValues>2.40000002e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 92 159981969 172010820 1629045137 721463180 1951738855 -8250049 1487026913 2125725527</internalNodes>
     <leafValues>4.50000018e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 380 -319940267 -1896968450 1073762661 222432489 -390436240 3868752 203443372 1920402495</internalNodes>
     <leafValues>3.20000015e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 38 535837533 1018527101 2063515647 -1501560937 -1073979921 -4334257 -1090716339 -1430246900</internalNodes>
     <leafValues>2.50000004e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 533 -280237074 487587655 637181088 871889910 1249811919 1897298605 -1263024898 1979056127</internalNodes>
     <leafValues>2.30000000e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 939 2002200431 590443474 1623539722 413986 1194019394 1080036352 1174880852 1415411156</internalNodes>
     <leafValues>3.90000008e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 53 76398796 -290533988 540041356 1826512668 2120269 -2016541234 11560039 807413542</internalNodes>
     <leafValues>4.80000004e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 750 1899321664 1395675248 320344194 1360007539 387426336 352583768 -1391379180 357568252</internalNodes>
     <leafValues>4.69999984e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 691 -966716975 -1605237679 1560965595 5248127 -3326 -180035584 -1343511933 -1610900899</internalNodes>
     <leafValues>1.89999994e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 609 -1279967313 -237694099 1965620804 -779748945 -1229915445 1911609728 -205471801 -784294460</internalNodes>
     <leafValues>1.99999996e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 579 175899155 539468288 1490313346 1342236888 1088688130 1624322642 1908412424 1354015384</internalNodes>
     <leafValues>4.39999998e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 97 72627420 90002197 -1601141620 221600223 1543599545 -1078650016 -1197848207 1043376770</internalNodes>
     <leafValues>3.29999998e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 465 -938420877 716052526 1107834880 -761587352 -1842916240 1309654731 338182312 -996134752</internalNodes>
     <leafValues>3.20000015e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 227 -648440849 1997910822 -787425048 1912894432 -664966546 -1426117802 1145835596 -998811886</internalNodes>
     <leafValues>1.89999994e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 157 1171260676 471806257 -819263740 -856414795 663761504 -1380385423 -1414977609 9970111</internalNodes>
     <leafValues>4.19999994e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 975 -1220513974 1644254993 -610872446 573003607 -1074594220 1739233865 -1084185771 651054677</internalNodes>
     <leafValues>3.40000018e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 840 855752960 488640928 1299488754 1560736996 30378 216818282 71262408 281297120</internalNodes>
     <leafValues>3.70000005e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 746 -419563409 773322339 -50531218 840074815 -168861597 1949776663 -1002717120 1896983055</internalNodes>
     <leafValues>2.60000005e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 440 -1966555521 -498402562 -1043559473 -1437941110 -536282577 1716568900 1092673907 -176316860</internalNodes>
     <leafValues>2.30000000e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 273 -653145266 1372702276 1892483720 -570441252 1501827874 1997621504 1918962186 -8658977</internalNodes>
     <leafValues>1.09999999e-02 -8.20000023e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 727 21453135 -930617339 1895875586 -2080161307 1085403751 1073857043 -788504510 -716840961</internalNodes>
     <leafValues>2.60000005e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 17 -1081246757 -11685051 -35782917 253575261 -89342977 -5247265 1082692123 -821503137</internalNodes>
     <leafValues>1.70000009e-02 -6.49999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 724 22282799 -1526999037 1628463138 -950939101 -246397118 591596059 -262605817 -985139358</internalNodes>
     <leafValues>3.09999995e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 676 -1343028955 -995990953 -1016595481 1181961023 -1002185905 288969519 -1728974909 -1482290068</internalNodes>
     <leafValues>4.69999984e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 850 -1357053061 63902035 50856522 575811677 258698842 1137400279 -2012548880 -260796424</internalNodes>
     <leafValues>3.50000001e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 187 -880144416 -808498546 -1425518784 1325843268 -1564999715 1222789324 1345346804 -629982629</internalNodes>
     <leafValues>2.99999993e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 166 134547468 18172492 1863898 823177352 1886667976 2069564165 -365396024 808460832</internalNodes>
     <leafValues>4.39999998e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 354 830519994 1804647162 1729434370 -432013150 1375734298 33862379 1052722 1151599778</internalNodes>
     <leafValues>5.20000011e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 950 78153864 807456200 1753131778 -784924 2230971 335629123 612895039 99943845</internalNodes>
     <leafValues>3.50000001e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 976 665335662 537036866 33558528 -431619904 555811699 44241388 1362035029 1154745664</internalNodes>
     <leafValues>5.70000000e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 796 1314470007 -1736639781 -1633871180 -669524303 1370447152 -821245843 1307333712 -588260609</internalNodes>
     <leafValues>4.10000011e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 901 402658524 -19123616 7880543 1875903075 223365751 2010139190 -1879433345 -13489612</internalNodes>
     <leafValues>2.30000000e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 881 221726239 554139851 -2143862676 2752527 90652778 1094863199 -801848540 1349581784</internalNodes>
     <leafValues>4.19999994e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 852 53027667 293542169 -536731195 14618021 796654417 1469781316 1649095408 -252135184</internalNodes>
     <leafValues>3.09999995e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 946 -513277778 631354824 -199211386 -511384156 1073823755 70735174 1074070655 97452071</internalNodes>
     <leafValues>3.50000001e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 485 1144375851 594018 68109435 173687121 -1979596198 -2130149368 -1441115280 -1459938948</internalNodes>
     <leafValues>2.89999992e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 554 -282617141 -293793725 254160687 -454088633 -1430734325 1110212609 -1112490189 -1942908815</internalNodes>
     <leafValues>2.89999992e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 394 1896877128 89477212 537040494 606421 1574459408 1901400145 -1166364822 573581827</internalNodes>
     <leafValues>4.10000011e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 463 798499733 -149225423 553653440 -268173120 730477179 -1345349347 -1878855408 -190804556</internalNodes>
     <leafValues>2.89999992e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 252 1234960541 -543450019 -1846468099 -786873281 -1767054373 -1421179862 -1856929605 -2146303816</internalNodes>
     <leafValues>1.79999992e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 655 -1518271809 -9490589 -2138955774 1107443936 -1651324342 1464028682 -229574780 1996790660</internalNodes>
     <leafValues>3.70000005e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 484 -235276306 -1308895241 -805586394 -198773586 1957124079 605497140 -445254360 1166344262</internalNodes>
     <leafValues>3.09999995e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 853 1288654016 1075860112 -840598032 -725593662 2132481409 1015713614 -362237600 1425542350</internalNodes>
     <leafValues>7.19999969e-02 -1.40000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 817 1720239215 409655303 -971057199 -997148006 117650889 -1885025875 994280690 1056088626</internalNodes>
     <leafValues>3.70000005e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 515 192652035 149906144 1933635973 1942827770 182399787 721384058 283120936 -168510536</internalNodes>
     <leafValues>2.40000002e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 116 1087962468 -962992159 1976031011 -825242559 50396983 1618868951 -1438701705 620704035</internalNodes>
     <leafValues>2.99999993e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 890 -1346521344 -1543177116 -410662912 -991633404 60691567 67223616 1145573892 96273541</internalNodes>
     <leafValues>3.79999988e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 766 229137403 354011146 487944529 796344912 243937211 401316818 61494513 1588351620</internalNodes>
     <leafValues>2.60000005e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 424 2044484458 905051063 -295324826 -198041046 1353912047 1175427 -469655488 1166286866</internalNodes>
     <leafValues>3.59999985e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 707 -1364714795 -1364564404 -1073409771 -1297154043 1325021698 -1931185110 510793842 -227364302</internalNodes>
     <leafValues>2.70000007e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 2084369790 675235925 -451350604 -52679308 -2061123579 -1405535956 1772526302 552538047</internalNodes>
     <leafValues>3.70000005e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 213 1414006988 291862593 577790072 808617730 71975368 860431445 -1808747320 805311248</internalNodes>
     <leafValues>3.50000001e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 745 1188360132 -234368374 -785707722 -1301843274 -1476391164 -284794946 704753154 88131293</internalNodes>
     <leafValues>3.99999991e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 969 10236276 -1112770260 -59100640 -290809260 -2085064841 -308499521 1541804903 -592699991</internalNodes>
     <leafValues>3.20000015e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 998 1614809038 8423646 -785380214 1638532899 -461354249 1559788764 -1055758585 1141514291</internalNodes>
     <leafValues>3.59999985e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 513 106191100 1046337537 557801 302043217 -1662070712 -144846776 -1736275154 973118724</internalNodes>
     <leafValues>3.90000008e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1018 -1564193842 -865255447 -213001176 -83944064 -671777981 1629816689 -1278760585 928996693</internalNodes>
     <leafValues>3.09999995e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 406 -1224679425 -1082319463 -1890279555 2143226335 -1425495044 -1074983234 -821363236 -2225032</internalNodes>
     <leafValues>1.09999999e-02 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 287 -2138908578 -420491281 958001907 1846506495 -2146658190 1179637997 285225847 -368672769</internalNodes>
     <leafValues>2.09999997e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 25 -1098294835 -1345992203 2010183930 33611869 -343393441 -3154977 1079526403 1855577565</internalNodes>
     <leafValues>2.19999999e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 608 -1482736890 1686620416 621084928 -997989215 581102507 18958113 1191424386 1149626053</internalNodes>
     <leafValues>3.59999985e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 771 1058166115 235606539 890352141 305095439 2133358162 -1414531713 1549293596 -51629835</internalNodes>
     <leafValues>2.60000005e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 861 387478865 -1887372859 -687750143 -286334848 487096147 1107489762 352604419 1324090020</internalNodes>
     <leafValues>3.70000005e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 379 686447305 2127253580 1109450685 453725519 -87373312 974065869 2119326628 1920098271</internalNodes>
     <leafValues>2.70000007e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 661 -1596371249 -1547701011 -1068481532 83325424 953242122 1108067082 1948312068 -178978844</internalNodes>
     <leafValues>2.99999993e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 605 1871774411 -1473794013 1157646344 -1064070781 -859810981 34036486 -1072512553 -738133004</internalNodes>
     <leafValues>2.70000007e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 948 -148842066 454654393 -492191554 -1590340127 3145919 557128667 159532271 100600015</internalNodes>
     <leafValues>2.30000000e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 336 -199167539 -219261054 -1056550651 -1173747 1342206711 893659904 -532658691 -974684161</internalNodes>
     <leafValues>1.30000003e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 1731263793 687884309 -596582671 -939145152 1429308631 -283544441 -1505443408 704617385</internalNodes>
     <leafValues>3.90000008e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 869 536874094 -286774791 -2134374513 -694550315 1224739924 1985085652 -903346157 1932656945</internalNodes>
     <leafValues>3.90000008e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 0 1906323752 -11198671 1877418542 -18497657 -7981699 901919737 -1165947124 825235808</internalNodes>
     <leafValues>3.50000001e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 152 205520909 1039474701 -800030528 -252690048 453511051 -1089994742 -1336909664 -2131753824</internalNodes>
     <leafValues>2.70000007e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 210 -24864547 -65774463 -44725528 -1534062503 175291903 1068175577 1904261297 1124614415</internalNodes>
     <leafValues>2.70000007e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 31 -532821547 -564870064 -2010578963 -579538416 1067429823 -1156530620 329100239 -1278940415</internalNodes>
     <leafValues>1.40000004e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 242 889321218 -1055860672 1370873856 1570097413 569590926 94592 166969706 385988451</internalNodes>
     <leafValues>2.80000009e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 180 366984703 -1869770529 -1321144314 244223 -989856421 60260872 -2033726431 639676334</internalNodes>
     <leafValues>2.60000005e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 866 277874764 -1126428594 719329839 -820903063 1477463639 2012218934 1743857215 -3142873</internalNodes>
     <leafValues>2.40000002e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 66 -53086259 -1114898211 804585460 -572775423 -290695994 -360427363 -1075793423 -1122485441</internalNodes>
     <leafValues>2.09999997e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 52 -1043473276 1204571392 -827332416 1761443241 1418055003 1173751933 -258247180 546975579</internalNodes>
     <leafValues>2.99999993e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 186 -2005513619 261049950 -615620749 1867057669 -154150262 -1667245105 -9176348 -166592561</internalNodes>
     <leafValues>1.99999996e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 528 -1350237269 4571311 8585736 67429133 -1606076125 10551368 1411093 1079298180</internalNodes>
     <leafValues>4.10000011e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 907 153664942 18889628 -301888894 -1090478334 498552831 79308719 -1648422499 74781116</internalNodes>
     <leafValues>3.20000015e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 179 -1176693953 -1424008517 2949152 39001852 1129775295 1383229388 271327536 -158269520</internalNodes>
     <leafValues>2.99999993e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 688 933812477 -72404643 285258944 1964644562 -339877891 402595247 -1970631975 386993407</internalNodes>
     <leafValues>1.99999996e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 367 -1841254192 -1107888205 35017045 -705193025 -169509199 -269616333 -143156225 -16781383</internalNodes>
     <leafValues>7.59999976e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 288 1271864085 235058106 -583082268 -683754829 72876415 271640315 1289667832 -398460687</internalNodes>
     <leafValues>1.99999996e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 182 563982764 17275567 -1849092094 10040623 1166348803 25641181 -1864776703 2140978</internalNodes>
     <leafValues>4.19999994e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 511 654318933 1025329792 136644722 177823128 -829604638 864616586 -1873804729 814516364</internalNodes>
     <leafValues>2.99999993e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1015 75538918 -1348986051 332772322 -1481502352 199667711 648834779 213620223 -2135949088</internalNodes>
     <leafValues>2.89999992e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 836 584911183 -1533340337 1158155274 1293118547 -185053630 1080033451 -934228719 1157658369</internalNodes>
     <leafValues>3.70000005e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 425 -277495257 -1044823956 -935377085 -1426108044 -1925717422 1179681804 -2009378441 -1410125450</internalNodes>
     <leafValues>2.50000004e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 639 855645148 -16704244 290225630 554181716 -273761380 857584171 -501646023 1704964</internalNodes>
     <leafValues>2.80000009e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 658 804455434 142070148 -534128640 1076293761 556926578 16990465 1409433858 1079302080</internalNodes>
     <leafValues>4.60000001e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 195 882901184 120390705 630396373 1168572913 -155186748 1321123665 -895803509 671620865</internalNodes>
     <leafValues>2.60000005e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 734 -1529501186 265650408 -231152510 85823704 1646460522 26697964 -13452290 -536872449</internalNodes>
     <leafValues>1.20000001e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 539 -338889234 1907746689 -307037184 -257788038 1162209262 69561979 -458758716 1976958280</internalNodes>
     <leafValues>2.89999992e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 851 2002727761 8853589 839995528 3391670 994005318 1115111595 959156816 1922874046</internalNodes>
     <leafValues>3.20000015e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 620 1124193487 1292830991 2311370 -361624563 1177737226 3671347 204118505 936385020</internalNodes>
     <leafValues>2.99999993e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 704 -1206065607 437842944 -1357036943 -21639755 1415599900 382776824 -1887105144 444729854</internalNodes>
     <leafValues>3.90000008e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 991 6356324 1641893341 -455627090 -1493217281 1419935061 1903889267 -88949913 -1283507357</internalNodes>
     <leafValues>2.60000005e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 904 536985873 -1607987935 -751404260 -1716752084 783464355 -2100853898 -1179382860 867645041</internalNodes>
     <leafValues>4.19999994e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 637390334 -1889602850 1121697986 314753218 -1899891084 -1352419515 -159537104 -1296582122</internalNodes>
     <leafValues>5.40000014e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 954 169875965 -1258300417 -1815063569 -553826465 1197616503 2002525267 -1733616001 1043335505</internalNodes>
     <leafValues>2.80000009e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 155 721441060 -2098272788 2000412482 -822140799 2030367013 599782303 -2144394489 548352293</internalNodes>
     <leafValues>3.59999985e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 806 1029509208 52365919 -2142607252 270158170 1577013316 359600654 -1397057270 269527852</internalNodes>
     <leafValues>4.10000011e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 100 357882156 -2043284355 835553707 214284671 -1613457377 -67385603 -1128482783 -1477735391</internalNodes>
     <leafValues>2.80000009e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 570 1592057315 -561447945 2002306026 1527777680 -1903181371 -2065844267 136284842 -539248139</internalNodes>
     <leafValues>2.09999997e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 272 1405420620 333935163 -267375876 855675680 1279264972 1882283088 -1329475336 877837170</internalNodes>
     <leafValues>2.80000009e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 75 1561613528 248656146 1904210388 238368541 -38249308 -1870636904 723008894 37239615</internalNodes>
     <leafValues>3.40000018e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 544 871845807 -1355314407 2098372656 -1221447622 134955871 2578 -1801742096 1069516986</internalNodes>
     <leafValues>2.09999997e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 945 -428864306 2031178259 -1291699318 454496355 -854045140 -47576936 1828793391 222232583</internalNodes>
     <leafValues>2.40000002e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 426 -1151904259 -353743142 -71304966 1586630904 50181616 1102743124 -1449217152 -1554878352</internalNodes>
     <leafValues>1.99999996e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 839 2143334314 191408232 -1324257102 -685633368 221532079 223129310 1471900925 83100916</internalNodes>
     <leafValues>2.70000007e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 697 545806544 -1220808074 320427588 839081845 266097979 923267531 89027406 570445905</internalNodes>
     <leafValues>4.19999994e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 63 687870780 767385469 -1074794245 -1082403971 226850559 -1115684903 518785149 -1406139111</internalNodes>
     <leafValues>2.50000004e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 593 -1146090817 -134274327 272961568 -1069145654 -2088502613 1461437006 -803737086 -148074612</internalNodes>
     <leafValues>2.30000000e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 399 805834005 414079530 67108864 1576538946 915521696 -208908152 715236350 -1412482788</internalNodes>
     <leafValues>2.40000002e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 215 -837746546 1349633109 1396280460 -1722432308 1931113738 2014191616 1816739848 -1088696866</internalNodes>
     <leafValues>1.79999992e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 971 201861484 688404408 2049603171 204350506 -1607449738 -1527953429 -139970761 1218969864</internalNodes>
     <leafValues>4.60000001e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 459 991517149 123328597 1091885199 9296105 -87336360 -16789133 -24397221 683449021</internalNodes>
     <leafValues>2.40000002e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 589 730986603 587584129 -1878925182 -2147158585 262111755 1372429072 -1593320864 300868</internalNodes>
     <leafValues>4.50000018e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 48 -1918881536 -295406110 -2117353245 -2080115399 -1742009013 -143209311 34312291 41652273</internalNodes>
     <leafValues>3.90000008e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 405 -1944976159 -1346677535 1476445376 -871361196 -500030973 1126949663 -531962810 -2073941908</internalNodes>
     <leafValues>3.59999985e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1001 -1666655796 -725626371 -1578178610 -170623497 -1705240228 915553143 -1126678721 1073684343</internalNodes>
     <leafValues>2.30000000e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 715 -1434430883 -827409971 -2143024633 -838457265 1225944922 1331239032 136326660 1999770736</internalNodes>
     <leafValues>3.29999998e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 478 2012857834 299863979 -218377302 1945853603 1454851471 51805511 -184552196 1976014755</internalNodes>
     <leafValues>2.09999997e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 967 2046968006 1061149617 2064339203 -1615094869 -522663820 -1903018309 -381362845 -889507845</internalNodes>
     <leafValues>2.30000000e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 360 167779935 1810520811 369103702 -1369309184 185079422 1866427163 2577779 1151599840</internalNodes>
     <leafValues>4.50000018e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 417 -144253089 -1259406584 1962934604 -185197043 -801880972 1092644864 -534641323 -268477611</internalNodes>
     <leafValues>1.40000004e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 109 1294871008 -854864701 1845518436 -956210993 614142109 143858828 2147420 825443614</internalNodes>
     <leafValues>2.99999993e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 27 808457564 1031616887 2086220717 -1212434049 -1443340459 -35846410 -1406117828 941111844</internalNodes>
     <leafValues>3.09999995e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 917 -303222419 1701313767 -792207358 1076359437 -1041644247 1073826835 1079111755 1078842391</internalNodes>
     <leafValues>2.60000005e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 537 1928125120 -132334374 935019606 -1124203716 -1944531491 -904073222 628334111 -1423245314</internalNodes>
     <leafValues>2.19999999e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 337 -821521972 -1306249200 -1241456828 774902658 -691533200 1078199072 1950842988 -168457557</internalNodes>
     <leafValues>3.20000015e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 831 618397710 721669 401410 4330243 1157644802 33559454 1346387973 1145369428</internalNodes>
     <leafValues>5.20000011e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 248 -1258242816 2187297 1953614336 -1795059199 1616707593 83902467 -469580796 301993803</internalNodes>
     <leafValues>3.90000008e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 785 -1199554770 -1714439185 -1895764474 -646314097 -1429968113 -1023909297 -684606479 -774556571</internalNodes>
     <leafValues>2.40000002e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 347 828152815 993132543 556964026 -433973885 1115734250 55692235 119750818 -706248286</internalNodes>
     <leafValues>2.40000002e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 979 1363152110 85000603 -1065262454 579535627 -850902830 1710244511 -1006344174 1142048770</internalNodes>
     <leafValues>3.29999998e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 330 624754533 -1934837907 -139481331 -1343371296 935590899 -402653763 -1210187915 620572084</internalNodes>
     <leafValues>2.60000005e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 447 -1097318831 1047427776 284751043 270185905 -73250727 1563547920 -1946123911 62890928</internalNodes>
     <leafValues>3.29999998e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1012 29401496 -16869889 -1480808562 -2052018182 349474233 1442065143 -273053137 75761898</internalNodes>
     <leafValues>3.50000001e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 171 1558011485 310325343 -1125657474 876344795 1579011161 -188877417 -124073920 -1331627338</internalNodes>
     <leafValues>2.60000005e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 685 -843717520 226318431 1282256 292749559 -289513431 1704922127 -2002024448 33655349</internalNodes>
     <leafValues>3.99999991e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 35 -1249029756 -856792096 1486734574 -455121236 498059383 133104934 415224319 15400468</internalNodes>
     <leafValues>2.89999992e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 325 -170016049 -1085770579 77702143 523764149 -1414070140 -276374193 -228138009 -1351567873</internalNodes>
     <leafValues>1.89999994e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 755 1275154769 101004369 -2079829664 538255223 1610560272 100644473 681320480 3190288</internalNodes>
     <leafValues>5.99999987e-02 -1.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 710 399342331 1527212163 371324608 741920 1107861131 809509578 1409507525 1355085764</internalNodes>
     <leafValues>3.29999998e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 944 1707417967 637269479 -1013349746 -1072991997 -1005528753 1364280849 -502118385 1146574399</internalNodes>
     <leafValues>3.20000015e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 83 7927340 79180948 1967170598 -813366306 1433424374 132505543 1997745966 633155362</internalNodes>
     <leafValues>3.70000005e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1017 228611564 -1933578811 1339755201 -963822431 1142324593 2032443364 -42828957 754001186</internalNodes>
     <leafValues>3.99999991e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 220 1433925607 527826347 -15762993 401365422 1886629095 1432530602 2135585742 -134551890</internalNodes>
     <leafValues>1.60000008e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 361 1817473104 -299643328 351694928 -366060444 202652242 1872969591 15799358 100664588</internalNodes>
     <leafValues>4.50000018e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 388 -1978102305 -1368398760 272107523 472027168 592140555 461372248 -1417014653 -1359495183</internalNodes>
     <leafValues>2.30000000e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 619 -336789563 -4312179 -235012888 -16082567 -104603695 79115871 -1883121168 355799355</internalNodes>
     <leafValues>2.30000000e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1041 72394500 -63062153 -1245418616 -964099772 1683232775 904963821 -298700961 872219242</internalNodes>
     <leafValues>3.40000018e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 137 501026837 220058005 1623539798 6029295 -843281729 -121961203 -1500673984 -1297828960</internalNodes>
     <leafValues>2.70000007e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 585 -1621265665 529920513 1384172770 571137621 1291787915 1896710412 -2138372093 986577797</internalNodes>
     <leafValues>2.60000005e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 476 -1314838513 -1521616759 17138816 -582100039 -2027879653 -1244421232 -2046106481 -2075872060</internalNodes>
     <leafValues>2.50000004e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 22 -1706733236 1241862144 17662633 -2029395836 1590495199 -12640174 -80013729 -1559264233</internalNodes>
     <leafValues>2.89999992e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 277 -655382605 -1873829707 -218160486 983017992 80912795 1118536219 -927793138 900407818</internalNodes>
     <leafValues>7.40000010e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 238 -492778832 1599052996 -625678640 1343024320 61583039 1091248130 -1420293868 1937748048</internalNodes>
     <leafValues>3.09999995e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 280 468012047 285464967 -502124536 304280066 -792048310 67438596 1079530816 268759776</internalNodes>
     <leafValues>4.19999994e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 15 -795822892 103029764 -1079496211 -1664089664 1213496372 -337645149 -1199394592 -89394447</internalNodes>
     <leafValues>2.60000005e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 677 699480558 837270451 -1530937484 -508323490 -675991073 1895379521 -1565276024 -1587180966</internalNodes>
     <leafValues>2.40000002e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 368 2071503844 47381480 573014178 600201184 1920690016 55408111 851395140 590782052</internalNodes>
     <leafValues>5.40000014e-02 -1.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 926 -1561268401 -320872481 1020912623 -402715281 -237644730 -773491921 -86988017 -164221149</internalNodes>
     <leafValues>1.99999996e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 477 620854624 -1404698716 -581469298 -840444700 1071841267 654632932 -1425017069 620528844</internalNodes>
     <leafValues>3.20000015e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 932 721731566 119068641 -471075864 -584032444 46878463 1283776491 1089428988 -993713980</internalNodes>
     <leafValues>2.60000005e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 1293417809 -312971054 1371598042 -2113928396 42533007 1939894033 26805490 196870451</internalNodes>
     <leafValues>8.29999968e-02 -9.99999978e-03</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 181 837103752 705420479 1945840138 49216486 1911815554 1142847878 1390347390 1123809902</internalNodes>
     <leafValues>3.79999988e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 792 753469518 1610156721 1329858660 -796874681 1756513094 1086603361 -498796730 1342232337</internalNodes>
     <leafValues>3.90000008e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 960 722486216 -65841224 969011460 -1297099647 -1190085871 1983045469 -1783759099 702324701</internalNodes>
     <leafValues>3.79999988e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 190 -1222519520 796972400 199589452 -845715903 145281983 418944384 612985842 599469963</internalNodes>
     <leafValues>2.30000000e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 940 1903174479 556103147 1627635854 -1069334173 -754455729 1097861476 1427587159 1147076944</internalNodes>
     <leafValues>3.20000015e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 466 713346891 -82812983 1080080626 -587573009 -671068480 -821270963 134782685 -925880876</internalNodes>
     <leafValues>2.19999999e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 809 -4203141 -5632982 1977595331 -148763622 1862860793 -570372288 1296956893 -671025840</internalNodes>
     <leafValues>1.20000001e-02 -6.70000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 339 -782951580 20672335 1276346432 -4498608 1632788308 541262030 287330360 -681845890</internalNodes>
     <leafValues>1.40000004e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 131 894440029 1733906749 1584427128 -789430064 1066458766 -1414933779 2109448 -1280306976</internalNodes>
     <leafValues>2.70000007e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 28 285760860 -1396047883 39041128 550960847 -21029505 -1650458853 -1473110496 576532243</internalNodes>
     <leafValues>3.79999988e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 682 698366229 -1147612964 51012588 -2122055022 473974043 1229515244 1359626407 -1330118504</internalNodes>
     <leafValues>2.89999992e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1040 263012 932451227 903638414 681580806 225448196 1901870815 -1096212961 581971500</internalNodes>
     <leafValues>4.39999998e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 700 -323206128 -86294439 -179243840 -1073718617 1317795546 37864451 1380046534 4390031</internalNodes>
     <leafValues>3.09999995e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 653 -757515585 1643069539 -938938302 -1069318005 -1019161077 1261446015 -267259243 -141256996</internalNodes>
     <leafValues>2.40000002e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 1177193204 841556771 -1336780106 50344192 1615360248 1031985707 37755696 19781937</internalNodes>
     <leafValues>7.99999982e-02 -9.99999978e-03</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 176 -10486273 -1167032585 -304087254 -15384900 -1612845057 1920060055 -857961492 -467230530</internalNodes>
     <leafValues>1.20000001e-02 -7.19999969e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 68 218117348 -1481862020 -112860940 -1898102795 -736628379 2007886805 630985526 603798237</internalNodes>
     <leafValues>3.40000018e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1008 13901134 -2112203305 -74606520 638589990 -1606940336 -1145266257 -1430745169 267583799</internalNodes>
     <leafValues>3.20000015e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 12 1549027558 -16720335 -776515335 -348321619 -45024775 -8061001 -1836016900 -72201809</internalNodes>
     <leafValues>1.89999994e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 532 261175690 1439030016 1073869128 -990939171 -1012353109 1672278944 -2080255609 1342489988</internalNodes>
     <leafValues>2.99999993e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 -453973984 888207422 -2005105348 1916833535 1941531769 205494651 1705278330 813316727</internalNodes>
     <leafValues>5.99999987e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 505 1513641072 1006268427 1977184486 1495224335 2134045888 175120896 859927736 1892907674</internalNodes>
     <leafValues>2.70000007e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 742 -708799083 -1140507187 1541370839 900684221 -2011132683 -1364656468 -699007764 -16998920</internalNodes>
     <leafValues>1.49999997e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 306 -148562 -2120162806 -2134256510 1126286594 -437041541 1077961028 -770443247 859022095</internalNodes>
     <leafValues>2.40000002e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 864 841020860 -1464585496 1358955812 -604170746 -1908394827 -1460533004 721456933 16125719</internalNodes>
     <leafValues>3.79999988e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 233 -1987507665 1855957091 -2090773115 38959296 378034495 1981051516 355086642 -153837316</internalNodes>
     <leafValues>2.99999993e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 55 1026831221 -1121436841 -591889 -4342883 -552075265 -1074790945 2111617132 -327670307</internalNodes>
     <leafValues>1.79999992e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 314 -31981899 -91436977 720113868 801972291 -1086588860 -9551664 -1574654220 -1153837057</internalNodes>
     <leafValues>1.79999992e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1021 25180660 -1937482297 1843453772 243292612 129056759 -675487349 -174053083 75500180</internalNodes>
     <leafValues>4.19999994e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 762 -1346560527 -1399871479 -65940143 -55670760 109231826 -1912276230 -1073688575 -231591390</internalNodes>
     <leafValues>2.30000000e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 994 204528476 345245155 184699342 46271689 -1539294192 846308194 -1979155668 586418288</internalNodes>
     <leafValues>4.19999994e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 118 1080434005 197945296 490307339 -1477808850 905014513 280755195 -1447477963 -1363669712</internalNodes>
     <leafValues>2.99999993e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 958 538454184 -1123024493 -1886016629 -1925149935 -2004301903 -1664052993 -1888116065 134221936</internalNodes>
     <leafValues>2.80000009e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 652 543121922 -535213470 -488312830 1082773679 148062306 302319218 4288512 1360318604</internalNodes>
     <leafValues>3.40000018e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 669 -1487074549 -1459023867 -998211134 -805043755 -829405366 -1602440469 1460832223 1141964756</internalNodes>
     <leafValues>2.99999993e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 833 672669167 -167828743 -1295531197 -818338403 1154506311 1931617910 538635383 -13458905</internalNodes>
     <leafValues>1.99999996e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 823 -1121911471 -1492856535 2103832693 -300985771 799582682 117487754 436998147 514724003</internalNodes>
     <leafValues>2.40000002e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 483 -826340597 1328665619 1730643011 72364624 220137078 67126529 -2013103501 -1913045633</internalNodes>
     <leafValues>1.99999996e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 884 -1904758365 1604791731 362808098 1399461674 -1978150407 -1640025459 70369272 1079024776</internalNodes>
     <leafValues>2.09999997e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 194 1087742805 -1691799221 -1559376219 -715932707 -1903545413 -1893028337 -1542782789 -872306661</internalNodes>
     <leafValues>1.30000003e-02 -5.90000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 193 -1214383520 -1357327183 -1029422720 -2017656351 1015864809 626121493 683224993 616513211</internalNodes>
     <leafValues>2.40000002e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 243 -1442821623 -1907422648 -832550767 1330924096 -28116272 2130335948 -596997935 1914043207</internalNodes>
     <leafValues>2.89999992e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 236 -1923334849 -823208961 1196607111 704812406 101753019 1680619434 336261491 -165373256</internalNodes>
     <leafValues>2.40000002e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 410 623410465 -2064778299 -1893605553 -1393701593 -1484324877 -961807437 804369703 619480545</internalNodes>
     <leafValues>2.89999992e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 615 1710671421 255467561 1110955307 1680534191 816203113 88071531 99585576 2000068088</internalNodes>
     <leafValues>2.60000005e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 134 -1565358217 -750775724 45974271 399529014 713755595 -541008417 1747117 -784271804</internalNodes>
     <leafValues>1.89999994e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 602 2147217327 1074633647 1092848130 646697901 -662574905 596716651 -1827573693 1666709356</internalNodes>
     <leafValues>2.30000000e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1038 273712908 1073340389 -75989074 670841743 1454117685 1572191939 -1090867653 871703307</internalNodes>
     <leafValues>2.89999992e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 20 437793220 1145098244 -1603933043 -2092965747 -143302945 -175341801 -1397158131 -1287944395</internalNodes>
     <leafValues>2.80000009e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 558 298383855 -1078740295 296432193 -312371 661911295 795320267 286897401 1436489723</internalNodes>
     <leafValues>1.70000009e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 122 2138916047 1465857799 2128243455 -6365345 1904035324 -44078137 -34545666 -48202234</internalNodes>
     <leafValues>1.70000009e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 868 544492111 -1061873573 1885373034 1175453799 -482187450 1884357162 -582857725 1459677026</internalNodes>
     <leafValues>3.29999998e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 681 -464194213 -1252503462 -2146788614 -2058856097 -148511737 318775346 45795202 -1367343137</internalNodes>
     <leafValues>1.30000003e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 444 706742800 102701056 277368058 3672064 -956003696 1979799584 -1979708248 52414656</internalNodes>
     <leafValues>6.19999990e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 754 -827695292 -219678065 128318710 -1869556482 -15007987 2131013560 -1909677472 470846932</internalNodes>
     <leafValues>3.40000018e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 829 268461823 1006571967 1610698507 -1061393 1915774047 -337655041 -804040161 -269418890</internalNodes>
     <leafValues>1.49999997e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 987 -662158132 594936188 1658267296 -115531855 1222642571 818253595 1087112491 629604639</internalNodes>
     <leafValues>2.60000005e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 317 149970653 1829571612 168432065 134957267 -1409700323 358349527 -827707645 683183000</internalNodes>
     <leafValues>2.50000004e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 172 -1717961941 -1672094367 -1981234974 1016566073 335634403 437518341 -1014807345 -2036874793</internalNodes>
     <leafValues>1.79999992e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 603 -1685035829 -1595289431 1352048706 -957196040 -673439158 -852800646 -252119957 -1002292548</internalNodes>
     <leafValues>2.70000007e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 326 613275527 -1195740166 73416799 488704377 610288788 -103866300 -1087774210 -1089850050</internalNodes>
     <leafValues>1.99999996e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 812 -2022883531 -719748831 -129476471 4039141 -1612711344 96336997 468341536 -924274988</internalNodes>
     <leafValues>2.30000000e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 209 -654305245 -1927985144 -2100807635 -637854839 -917800578 1370441946 1347426872 -606864390</internalNodes>
     <leafValues>1.79999992e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 613 -1778909458 1475082198 828868808 -245238648 1162695884 3439852 -405424670 1636935669</internalNodes>
     <leafValues>2.30000000e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 500 105176578 1045749140 79727106 403747106 1233979521 94048672 219090466 1075853072</internalNodes>
     <leafValues>4.80000004e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 588 2105736051 -1163764256 2093330675 -8434483 976622289 -587095853 -1946113361 -850063891</internalNodes>
     <leafValues>1.60000008e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 646 580001815 781135206 -714869813 -1862194331 332930642 -176266646 1597035263 -210591074</internalNodes>
     <leafValues>1.60000008e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 328 257234741 620098829 -1792068669 -1481658281 -1111752769 -2047964741 -1352806921 616532333</internalNodes>
     <leafValues>2.19999999e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 744 855932877 -108866152 -2112482060 48394712 71342863 1326979004 809972128 -260046804</internalNodes>
     <leafValues>3.20000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 51 -2055195392 -322408018 -1819545368 214564590 -1257631367 -228590668 -2113011636 255558911</internalNodes>
     <leafValues>3.59999985e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 679 430922949 -419007232 1393644363 1924291242 -748434933 14090329 -1851204456 328603900</internalNodes>
     <leafValues>2.99999993e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 815 -538550525 -140280506 -16933396 -520796018 -1090356702 932324203 -271385552 -990618133</internalNodes>
     <leafValues>2.19999999e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 545 -381517825 -1111616135 -784179390 -589129500 -710987392 11194880 475986132 -1661284800</internalNodes>
     <leafValues>1.99999996e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 160 1439435980 970298597 -53211942 -1281108017 1180046175 956593460 -130021346 805314307</internalNodes>
     <leafValues>2.60000005e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 140 -1235930130 539753607 937367394 73300842 936536128 1913907938 -152407486 788462509</internalNodes>
     <leafValues>3.99999991e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 968 151529377 222334452 267252716 -933171036 692075263 -1954545485 1389061281 1357193456</internalNodes>
     <leafValues>3.40000018e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 473 636303141 832521 22354944 -1063985783 -1774515905 13706192 1288225 1086632972</internalNodes>
     <leafValues>3.79999988e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 151 1549877580 -1461710720 -326711930 -857856724 -148505238 1906318068 -1505837277 547108783</internalNodes>
     <leafValues>3.50000001e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1033 146804044 -223226409 -1765967234 -2073483787 200281373 -1208364045 -1141974149 1005657459</internalNodes>
     <leafValues>2.80000009e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 143 893960092 -1919552659 -14334482 -1081110771 -1582803585 -1119082230 26857484 540223835</internalNodes>
     <leafValues>2.60000005e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 103 -334700736 -1387787185 -1290436650 2015107488 -1107297599 -1781743800 83559156 1348787380</internalNodes>
     <leafValues>3.59999985e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 450 787499887 1040256877 -1140685942 570436175 -807055740 1346398720 -1292136280 -1560872352</internalNodes>
     <leafValues>2.80000009e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 761 -2020295344 -746344172 286218076 -7481936 92593576 94879466 288891336 647107600</internalNodes>
     <leafValues>2.60000005e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 797 -163032804 252550093 1570767183 229434200 -788637704 -1413948256 -683125393 -558935622</internalNodes>
     <leafValues>2.09999997e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 667 -1856958229 -1448515571 -788135934 -2136894517 -783789494 604237831 -780996445 -1001981008</internalNodes>
     <leafValues>2.50000004e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 487 -783560737 -911553697 -515030449 -866391089 1225055300 23696458 355356988 -2099202</internalNodes>
     <leafValues>8.00000038e-03 -9.20000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 711 1059066097 -297461223 -1068658606 1791262865 1598061122 1607084219 404770900 2008285792</internalNodes>
     <leafValues>3.50000001e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 237 291356655 -2066759665 -112210686 122540583 1091655535 84871730 1083686951 335854502</internalNodes>
     <leafValues>2.89999992e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 67 824194500 -1542675355 -26642706 -1107482965 -1444618397 -134399265 -1397875603 633158975</internalNodes>
     <leafValues>2.80000009e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 5 -1794354176 -1933311996 1916979598 1157057519 -1934734218 1206086251 -86421289 1544585113</internalNodes>
     <leafValues>3.99999991e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 165 -1097049408 -1776978637 -599458612 70611634 -1774153985 -5489951 288424560 18088025</internalNodes>
     <leafValues>4.60000001e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 448 2052116461 -33557342 1364317677 -549731152 259659912 -1575768518 492294027 -845435869</internalNodes>
     <leafValues>1.99999996e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 136 276044820 884805933 -267065268 125966255 899974208 -1610771186 -90137536 805355062</internalNodes>
     <leafValues>4.50000018e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 708 1051613356 -1091633188 1158446385 518717072 -1442088184 1032351960 1342633288 229588327</internalNodes>
     <leafValues>3.40000018e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1023 163592700 -336765202 -1900048402 -1901458080 -959422601 -925387860 -2375817 596247911</internalNodes>
     <leafValues>3.79999988e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 177 1073791444 -100109620 1113317522 1377097844 1234038752 1418530778 -1928823772 1083469508</internalNodes>
     <leafValues>5.20000011e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 168 1423790429 931075965 -2052033436 809112954 1557945548 -145438898 1826683968 573636258</internalNodes>
     <leafValues>3.09999995e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 494 -760407985 -385930034 -1995765683 -1602275099 -1065242359 -897070040 119872115 -1422257281</internalNodes>
     <leafValues>2.80000009e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 928 116446278 -1728997153 350022636 1146687071 -972667385 1918725195 -1225123006 909249380</internalNodes>
     <leafValues>3.99999991e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 358 2131745759 -281543745 -584917787 -1140788333 -573617285 147161616 -570532904 -1334783534</internalNodes>
     <leafValues>1.09999999e-02 -7.69999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 626 -2059300027 1145145163 156337163 1127352695 -1343638784 992071764 -1090906333 -1959586179</internalNodes>
     <leafValues>3.09999995e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 900 1602780158 -1365214486 -237209218 256842520 -1565751214 -246375695 210732919 1835991127</internalNodes>
     <leafValues>3.29999998e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 86 674379228 -1621335027 -581277732 -555999836 184551562 730333450 -1241977928 -1416101400</internalNodes>
     <leafValues>2.19999999e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 351 -1350596625 -190990432 -2146385778 1882256362 -44217121 282930508 -1324029492 -799782137</internalNodes>
     <leafValues>1.99999996e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 695 -1076767408 -1862200235 -1785134613 17040765 -135004921 -1291403955 -21331131 -1882420385</internalNodes>
     <leafValues>1.70000009e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1 1365055548 1568489391 1679058284 -27836945 1964842333 1572614001 995642845 1025514282</internalNodes>
     <leafValues>2.99999993e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 59 -1482068124 -32486192 616784120 437346355 10791134 -384016939 5203877 69413387</internalNodes>
     <leafValues>3.09999995e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 768 -7841999 -1498511263 -1956360003 984547853 -811114686 -1987510934 1540375287 -323604367</internalNodes>
     <leafValues>2.40000002e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 951 472915048 -1267451700 1624709160 -5405216 -1364714677 1981544539 179919659 665262391</internalNodes>
     <leafValues>2.60000005e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 199 1170560324 479745361 -1998487651 -565094027 -1212909620 -1147093680 -1347445313 -1530937493</internalNodes>
     <leafValues>1.99999996e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 13 -825468184 2099837237 -179250435 254558371 -204423180 -207486987 290798320 1341020855</internalNodes>
     <leafValues>2.80000009e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 129 -1663492884 -834019652 -1781141208 353208102 1810012414 393645045 -100830083 1459535968</internalNodes>
     <leafValues>2.99999993e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 747 960093143 1629925351 652436586 1381120886 515868691 319361111 1066706192 1467005951</internalNodes>
     <leafValues>2.30000000e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 571 -1429956092 371660626 -139207439 -1868260192 -1110562264 -486232951 -859112287 28593133</internalNodes>
     <leafValues>3.79999988e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 978 869613439 664562612 1131279080 -494557877 -272215877 260514920 1701122135 -999995820</internalNodes>
     <leafValues>2.89999992e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 344 -1693405582 2098870652 -1807609112 -1584269583 -577188523 202214541 18647296 589225886</internalNodes>
     <leafValues>3.29999998e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 666 -1851543829 67501227 -2147360598 -1005488417 -1221441457 36946694 557011463 -717881906</internalNodes>
     <leafValues>2.09999997e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 257 422121952 202709012 18952879 1104904657 -1627310208 698212722 -1143264243 9121041</internalNodes>
     <leafValues>2.99999993e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 294 -1474021252 -997724948 458388171 -1949412469 -1549724743 1145504740 51589981 -1509017049</internalNodes>
     <leafValues>2.70000007e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 266 -1909964278 801442400 -2065007632 289546338 1148476124 731935856 1082742732 812672052</internalNodes>
     <leafValues>4.10000011e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 283 -1081562609 200264254 -1073689280 -436187772 479335262 1395326898 1377055603 -995065680</internalNodes>
     <leafValues>3.70000005e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 788 314634280 547371040 1254626860 577307263 16825651 1786839092 -1774789067 7680565</internalNodes>
     <leafValues>5.40000014e-02 -1.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 906 13647726 -2066354837 1652165870 -1903670437 -632006591 1353760794 -234849757 1915752036</internalNodes>
     <leafValues>4.10000011e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 350 -1208970803 -470967451 1603893910 -286303219 362838427 -143283699 1149161534 -985333753</internalNodes>
     <leafValues>2.30000000e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 657 272731019 1363768106 -1674513957 1363188523 291199967 34309012 356107471 -100712662</internalNodes>
     <leafValues>1.79999992e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 763 969732986 -686964470 894161653 -1816411439 206322938 -1852012920 400568496 686560384</internalNodes>
     <leafValues>2.60000005e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 327 1082723489 -1412998976 -666332478 -973409928 -74827421 -1007694993 -26165693 -462374536</internalNodes>
     <leafValues>2.89999992e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 674 -1342421140 289656802 -1554346816 1904254380 591870604 1090831136 -1527680536 815014413</internalNodes>
     <leafValues>3.09999995e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 892 1396931439 1367601929 458771845 -657119196 -1084588206 824475641 706936647 -1208670209</internalNodes>
     <leafValues>1.60000008e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 445 -699379713 106099472 1514527726 789211154 17779141 -465100587 223169290 -1470500569</internalNodes>
     <leafValues>2.60000005e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 893 -657711238 490737728 666948080 -1061116736 -394064632 906697792 639293047 -1342242681</internalNodes>
     <leafValues>2.80000009e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 898 252475902 -1934985254 368251016 -1883568960 270081103 -423045377 823270939 79695905</internalNodes>
     <leafValues>3.70000005e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 692 1327818533 420480397 -511078841 285214000 191553407 1336778157 1192124816 -144663376</internalNodes>
     <leafValues>2.40000002e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 910 395397451 5268908 -2112044008 637607942 859858634 38676946 1447444548 1883537140</internalNodes>
     <leafValues>4.19999994e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 147 -1257416338 1267925904 35652234 318599477 339759759 1957058303 -503018848 -1609483221</internalNodes>
     <leafValues>2.60000005e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 878 -1845169329 892589851 320082187 -1913659177 -2134352908 -1440837683 1449286955 -889237357</internalNodes>
     <leafValues>2.19999999e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 522 796206345 69589878 201581570 37797972 144592483 898149154 372721767 72150758</internalNodes>
     <leafValues>3.70000005e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 76 1167152257 469964465 1345933585 1544633725 -1112843060 185088091 -3171805 -1676661968</internalNodes>
     <leafValues>2.40000002e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 929 940627420 -1262651665 1706823502 1207519231 -440205319 872365213 -601937346 599731775</internalNodes>
     <leafValues>2.19999999e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 622 -1716783153 -1002438331 358727307 744969319 -1078214911 1091705683 -1078925391 -1947017633</internalNodes>
     <leafValues>1.49999997e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 40 66064672 -2011998812 -1554414464 169454749 1628183361 1000493680 1673593856 187301888</internalNodes>
     <leafValues>5.60000017e-02 -1.40000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 26 235422804 -431988940 1419541224 637817405 1347223350 -24288369 1082163025 -1274225164</internalNodes>
     <leafValues>4.39999998e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 895 -1424902354 -1129716755 290758656 -404971320 939815779 10809579 906298123 82658337</internalNodes>
     <leafValues>3.20000015e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1006 815806196 539666877 -589209628 -828338089 1262310391 -923102724 967508477 -2067983296</internalNodes>
     <leafValues>3.09999995e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 192 -1322142328 227083041 268820620 -1087139503 435492895 1031873481 -334721715 645083007</internalNodes>
     <leafValues>2.50000004e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 201 1421104480 -424324225 1974408007 -285874177 -1142884445 100646901 -1078397065 82781923</internalNodes>
     <leafValues>2.50000004e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 80 1559559439 -25337011 1836631422 -16906313 -1537162111 -327357121 -353116772 -1325433025</internalNodes>
     <leafValues>2.50000004e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 855 -268984539 -437922335 -716963867 -446172381 -57952847 126466874 -183086783 -443566200</internalNodes>
     <leafValues>1.49999997e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 915 795813715 1013389 1477042728 4223749 -1658875581 1413522632 306906626 1079775312</internalNodes>
     <leafValues>4.60000001e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 645 1011092309 508942425 201798195 -1903066816 2124419042 1539912330 2139885686 -138656832</internalNodes>
     <leafValues>2.30000000e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 18 1985229580 2002072853 -1387457820 2147032499 2130526109 1033213192 175322572 -1340858618</internalNodes>
     <leafValues>2.50000004e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 216 -170036659 1393906049 -457699088 273865058 -1372038696 991685120 -1237912432 -1298161934</internalNodes>
     <leafValues>2.19999999e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 244 1493550509 -5309180 1364325871 -543453761 -335550854 -1980864495 1331282111 -832907240</internalNodes>
     <leafValues>1.49999997e-02 -5.00000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 810 -1289924271 -1449296292 38334537 39765500 -1175594704 61015892 -1195767228 35433326</internalNodes>
     <leafValues>3.29999998e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 132 -1859519547 169988596 -1698126198 771601888 -213876881 -1398276 -1206679477 -1476671913</internalNodes>
     <leafValues>1.99999996e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 662 -691150453 -1276251323 -251547516 55623023 516112579 -2046138352 397483151 -778372703</internalNodes>
     <leafValues>1.89999994e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 848 789082099 -1383674648 -974462271 751963304 69818459 -1903835950 1441994743 -120569664</internalNodes>
     <leafValues>2.70000007e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 656 1425762511 1066391237 -699142034 1463934382 665319098 525580974 1924909497 -573186308</internalNodes>
     <leafValues>1.60000008e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 73 618411269 758415211 -2085356043 -4752393 -1882321409 -1091572297 2129418617 -1124319841</internalNodes>
     <leafValues>1.99999996e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1010 -461341363 1625944388 1397673319 -1164117137 1304108341 1910340947 -296763561 868159319</internalNodes>
     <leafValues>2.30000000e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 279 -68257067 -68219762 -1239852579 -82837969 -1573760815 -437900885 5075317 -942902289</internalNodes>
     <leafValues>1.09999999e-02 -6.49999976e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 870 -1430515889 -17444783 1080872527 1223828819 -297672891 1455428632 -127370426 1931480933</internalNodes>
     <leafValues>2.89999992e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 14 606601220 235429202 -1955919856 242749982 1601710416 1878650867 1799111216 -1212634412</internalNodes>
     <leafValues>5.79999983e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 225 1196764967 999733182 -704624379 -450858744 290819052 1245979430 340351300 73511332</internalNodes>
     <leafValues>2.99999993e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 578 1200709369 2131844701 1611174143 302807453 328161946 1460115593 1243818584 1912912836</internalNodes>
     <leafValues>2.50000004e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1000 -795982098 338796288 1994663946 843603480 -1943249028 1921273606 -1679774165 597363783</internalNodes>
     <leafValues>2.50000004e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 717 167774425 -1434113844 -1610038784 -2140848098 847253534 1130025722 537014806 1946173264</internalNodes>
     <leafValues>3.99999991e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 429 -33973272 -1543795777 2131686064 -14286791 -270335061 59685651 75494430 -978910961</internalNodes>
     <leafValues>1.99999996e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 312 227314953 -814953516 -889044735 520241568 146491929 1139831377 -72744743 83092658</internalNodes>
     <leafValues>2.99999993e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 858 -1074938061 -2042037813 1061537040 -204750738 93310363 4195739 201934887 -184682827</internalNodes>
     <leafValues>1.70000009e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 610 -137642070 453442506 -4707926 1932061398 2071677321 1140905271 -236554784 820361423</internalNodes>
     <leafValues>2.60000005e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 760 213791780 1031992178 1686421733 345170352 -1197518776 1973727154 -1987527893 1149555138</internalNodes>
     <leafValues>4.19999994e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 322 328275264 221582775 303890433 122388643 -611577680 859137673 -1204139736 69213699</internalNodes>
     <leafValues>3.59999985e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 365 537434751 1785610992 271897376 -1912435776 570578483 645145465 1074820470 1144783156</internalNodes>
     <leafValues>5.00000007e-02 -1.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 94 -1069372521 2118284629 1911343802 -581370150 -777583150 861037312 -201284833 -204674530</internalNodes>
     <leafValues>1.49999997e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 631 -200501028 -272170867 495519885 1035410845 -1996453656 1751178484 709381855 959452657</internalNodes>
     <leafValues>2.19999999e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 442 -1459745201 1041288415 -1066350617 1311978 -429720049 1079303694 -1072498833 1292502103</internalNodes>
     <leafValues>3.20000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 467 1062285733 -1486096928 947999369 -454846079 -84197241 1721698954 -532317629 -252183570</internalNodes>
     <leafValues>2.09999997e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 560 671092817 -284257763 245896269 -1960962764 -1883770792 1945798825 -1366336389 263785491</internalNodes>
     <leafValues>2.40000002e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1024 1005587695 -923172918 -1610801666 -1298592125 -1019155076 -139989025 -2130057 -490259211</internalNodes>
     <leafValues>2.30000000e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 104 636752349 1062680023 2145179628 678960055 1107146357 -6832041 -1180107739 -1498407876</internalNodes>
     <leafValues>2.70000007e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 149 -168821825 1070649486 1680237120 -539801406 1241112310 -188717240 -1943784001 -1098303489</internalNodes>
     <leafValues>1.60000008e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 633 -502785840 -8188825 -2021122865 26220017 -289891176 -69542262 -1474650147 203818020</internalNodes>
     <leafValues>2.50000004e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 302 -1988313265 -1038029189 -1312300981 -2096871453 1185341775 1074848263 -985543069 365395</internalNodes>
     <leafValues>2.50000004e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 332 -344650580 466181993 -354776438 -1850540046 1967017992 1346968936 74003961 808539739</internalNodes>
     <leafValues>2.80000009e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 871 786439758 1690275071 1625555050 1087450607 -158019770 1405447005 -888477184 1884306005</internalNodes>
     <leafValues>3.79999988e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 33 -1039051740 1848311325 1896992900 338657830 -3139078 856067943 1355868590 316344654</internalNodes>
     <leafValues>3.20000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 918 -9 -134221001 -842007446 -250624337 -580257845 1092814294 -62797205 1440698561</internalNodes>
     <leafValues>1.20000001e-02 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 877 -762537377 -1786948845 412407091 -2052755128 -2065108103 -1317070436 -558217925 -388295207</internalNodes>
     <leafValues>2.09999997e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 749 -436350488 709842671 -847355678 1880275575 -134264757 1644642907 -1408464888 286329599</internalNodes>
     <leafValues>2.50000004e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1011 -940769491 807196005 1609424719 -1355102809 1551339378 1888685023 -1564913905 654246719</internalNodes>
     <leafValues>2.40000002e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 517 1792534847 792686613 2064708607 -210734115 -2021657989 41894515 429603485 -17409</internalNodes>
     <leafValues>1.09999999e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 999 602940399 -530041629 1281645408 -301702640 -820483591 1494960793 154469717 1141113412</internalNodes>
     <leafValues>3.50000001e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 246 -17114401 253697563 -1002059521 224220373 -555831666 1593772895 -13108258 989052795</internalNodes>
     <leafValues>1.30000003e-02 -5.40000014e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1003 618403133 -1073954947 2105467885 -575344649 1333403453 -13931107 -1078034625 -1409474583</internalNodes>
     <leafValues>1.79999992e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 659 416303112 -1576056639 -455848956 13845218 -2116000182 1460552922 914548292 1430420416</internalNodes>
     <leafValues>4.30000015e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 249 -1638926059 -1643603828 -391642362 -543881214 820065092 1606439086 212084660 168833407</internalNodes>
     <leafValues>3.40000018e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 383 -1897357571 2144158732 -628342569 712598813 199297728 2111637704 2046955269 -1171780848</internalNodes>
     <leafValues>2.09999997e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 475 -1118486723 -1527252067 -540204567 -852101121 -1356088837 557907689 -1272723681 15501453</internalNodes>
     <leafValues>2.19999999e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 612 -661857455 269669663 -854505395 -1877945069 2110702278 9717678 -1424782343 -1300824225</internalNodes>
     <leafValues>1.30000003e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 123 -1979636888 53955698 141859570 274407658 1879079516 989941520 -791382288 581052640</internalNodes>
     <leafValues>3.70000005e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 138 -49731320 -808491481 67754935 -758494139 492013965 536562267 823326175 -252168180</internalNodes>
     <leafValues>2.30000000e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 3 957353324 1550912645 -1109564403 1286166837 -1893662320 -239258312 -651752389 672146016</internalNodes>
     <leafValues>3.20000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 205 -159613099 -381887458 -1310973 -1879069331 254704627 1676621311 2146022759 -1481696537</internalNodes>
     <leafValues>1.89999994e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 555 -883902400 69476604 1089527888 17848402 -323141632 228400413 -1599567359 3072</internalNodes>
     <leafValues>5.90000004e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 204 1160589321 -1517604334 1115770881 81862573 -1410761975 755890733 -895576055 -2137997439</internalNodes>
     <leafValues>2.60000005e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 948 -530997112 109359848 -1878504430 -1517779536 223609865 24165493 203754031 635766821</internalNodes>
     <leafValues>3.50000001e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 141 83934496 -1728031476 1590804502 590468381 699205907 905507546 -1856271347 161448204</internalNodes>
     <leafValues>3.20000015e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 65 -1056711444 1308041664 335857414 1312361804 833035496 1441157260 -120131744 880032037</internalNodes>
     <leafValues>3.59999985e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 703 268442128 -7381167 1127289316 -1356195568 126616828 -1550995014 42489028 842809872</internalNodes>
     <leafValues>3.50000001e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 295 870256689 659016957 353522937 -266937061 -1947522885 107256262 1477760240 -936915740</internalNodes>
     <leafValues>3.09999995e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 36 671664256 -28003002 -2012416840 1443891002 -125255420 -542685834 1082232992 422754720</internalNodes>
     <leafValues>6.19999990e-02 -1.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 81 1430814660 202396945 609295208 41497461 -1143799808 205829716 1302149472 742265612</internalNodes>
     <leafValues>5.20000011e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 62 1351994867 -868098488 -170019101 1341497249 -307691898 2076827277 2093809615 -544419444</internalNodes>
     <leafValues>1.89999994e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 774 2073376622 -900508545 -2058625496 -1294406672 508171008 1221005663 1952667648 1081820201</internalNodes>
     <leafValues>7.90000036e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 400 530629511 -1201666160 162089216 1272648151 1269580992 1275122953 220216716 5260637</internalNodes>
     <leafValues>3.99999991e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 49 -967938452 1271416845 -1153567536 575419456 1396704004 1601724116 122037174 1877763396</internalNodes>
     <leafValues>7.10000023e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 952 731574271 -822157863 -1300283896 -220255924 -208488091 -746268893 -1430536441 -134269097</internalNodes>
     <leafValues>1.79999992e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 733 2096967979 88953336 -2048592985 -2127968292 1351838527 -1064314706 61006187 66569471</internalNodes>
     <leafValues>1.60000008e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 167 3609218 419503021 136584038 126493998 1467312487 551364388 892939021 586622498</internalNodes>
     <leafValues>7.19999969e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 687 1369815821 37751082 -134767848 1111705803 410888456 736024809 56781328 1785396257</internalNodes>
     <leafValues>5.40000014e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 537 -26019262 -1239234870 -1275887841 -1557196590 -296686347 1766632668 -365302707 -283585157</internalNodes>
     <leafValues>2.40000002e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 401 1942093703 1070464447 -2131453225 -16828167 1547894665 -1685177210 676003068 -1895297963</internalNodes>
     <leafValues>1.89999994e-02 -4.39999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1026 -1346363681 -1000497161 1876851074 -1440741834 -1547837987 -1578311904 -612780249 251343157</internalNodes>
     <leafValues>2.80000009e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 275 -78266405 -48637967 -170857486 1364783539 1847479706 -1488818787 -686175237 991944621</internalNodes>
     <leafValues>1.70000009e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 559 536924248 -319671786 -2143191028 -272646895 -1346401772 -1078095925 -1365594181 790301703</internalNodes>
     <leafValues>2.60000005e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 188 -552089611 -1357646508 1532097418 -816318947 1607098358 -241008240 -918511845 -895584812</internalNodes>
     <leafValues>2.19999999e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 931 636236680 286618084 2058487296 -186617670 39911272 -1566101507 527370923 15615190</internalNodes>
     <leafValues>3.40000018e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 54 681700044 252365513 1974605224 1583893003 540003148 754961629 -1330427231 -180315211</internalNodes>
     <leafValues>3.40000018e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 832 2130701263 -549633938 1128582209 1162955223 1976305431 857638508 -965490169 -952112414</internalNodes>
     <leafValues>1.79999992e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 807 -46664715 -807085740 1459802536 -782174243 -538846368 1074126398 -8210144 -805307394</internalNodes>
     <leafValues>1.09999999e-02 -7.90000036e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 135 -989770913 638939942 -180301623 -1331399327 -1443041459 -1236277258 852245989 -1153402001</internalNodes>
     <leafValues>2.30000000e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1037 10749844 1005968379 600611693 -1342757995 56641405 2113547263 -1443328513 -1359736844</internalNodes>
     <leafValues>2.50000004e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 803 -272330905 -973763872 -268410383 1368586335 -2084014085 -1347750261 -1035930709 -575974001</internalNodes>
     <leafValues>1.30000003e-02 -6.19999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 518 -1892082597 33938625 -1072119293 325593 -1265068965 -203563432 975198859 583807936</internalNodes>
     <leafValues>3.29999998e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 587 978770767 924801555 874525044 993239041 -11117793 1068399999 -1660427636 -34132233</internalNodes>
     <leafValues>1.60000008e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 683 -1998736599 1638872583 -1535569809 -718274360 -336975672 641149821 -1912960024 353438395</internalNodes>
     <leafValues>2.40000002e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 231 -185279832 80802998 1426040298 45154230 973615219 257150847 903181644 124700936</internalNodes>
     <leafValues>4.69999984e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 894 1527928664 -310225488 482674340 -318972448 -1425506004 -1475700288 17096502 49680293</internalNodes>
     <leafValues>3.99999991e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 590 -1154520517 -1553923519 36958912 40632556 1494812170 1646105118 1903885056 278921616</internalNodes>
     <leafValues>5.00000007e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 174 -613184937 -802155915 1342302927 1531729008 171675370 -80367066 92220398 -462360512</internalNodes>
     <leafValues>1.70000009e-02 -4.60000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 996 707800038 -291328279 264820314 -826244412 1756365107 93406651 21308453 1153959168</internalNodes>
     <leafValues>4.89999987e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 738 -538273204 -32731954 -893446118 -319933876 715697285 780811742 595852800 1878619870</internalNodes>
     <leafValues>3.20000015e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 731 560023310 1514362952 1611235466 1082508131 -1034056190 135946 1413873506 1342230820</internalNodes>
     <leafValues>3.90000008e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 111 86293840 -1347393644 -543531864 -16970247 74978641 -374006915 1147028551 -1346688965</internalNodes>
     <leafValues>2.60000005e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 583 -894737573 713834520 838121928 1253593144 -1754463100 -364120671 570432682 -1675813515</internalNodes>
     <leafValues>2.99999993e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 386 2094632556 1914377743 -1061045378 185276939 -1041919419 806184976 -82330675 838973987</internalNodes>
     <leafValues>2.89999992e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 993 1285881821 -254323323 -462589425 1626858579 -176032205 1879676607 411777590 -1229312473</internalNodes>
     <leafValues>2.40000002e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 262 1701666148 1820087613 -2023815346 -596769437 -1075232793 -1242234896 798338031 616082431</internalNodes>
     <leafValues>2.60000005e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 927 169111036 -1275299841 1466597375 -822564163 1457813349 2077956988 -68891556 1990200116</internalNodes>
     <leafValues>2.99999993e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 799 -1928046646 -1291274648 -710578224 -791647260 103090571 106506616 1882354144 820179681</internalNodes>
     <leafValues>3.29999998e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 630 171995712 -33794880 -778288742 1498962648 -721964352 1156899293 50529230 279990517</internalNodes>
     <leafValues>5.09999990e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 472 81545219 -1439939031 1461908676 -1028107798 -1108344510 1732409235 -1338616716 1159072117</internalNodes>
     <leafValues>4.80000004e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 46 520950596 -1382768692 2001204653 -1360632897 -1572874985 -2102331145 -1979210688 414846047</internalNodes>
     <leafValues>3.50000001e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 281 -44245035 2145202547 -552932401 -13468719 -1394613633 474233447 -1971402643 -2110428355</internalNodes>
     <leafValues>1.49999997e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 549 -1001070747 -1043586489 -1913770577 -1140905393 -1062487283 116695423 -1447054557 -268502915</internalNodes>
     <leafValues>1.70000009e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 457 -1404741396 1600477401 -1601484577 9001677 -639795688 1156958989 -222363723 709372719</internalNodes>
     <leafValues>2.80000009e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 601 967319391 -1078328086 2143286 -1183077905 134266579 -1350293294 1911798519 -126809992</internalNodes>
     <leafValues>1.89999994e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 43 858788213 1039997309 1950283021 -1342329361 -29493379 -78257213 -32392948 -1171773332</internalNodes>
     <leafValues>2.19999999e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 189 1104237503 -1879351393 -744368161 -573187875 -1349656581 -343094291 -783038001 -1621593911</internalNodes>
     <leafValues>8.99999961e-03 -7.99999982e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 765 -1077117691 -1381442414 1478611057 447728733 1608182722 -867835894 1454571665 -117492874</internalNodes>
     <leafValues>2.09999997e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 372 612948052 -1643464090 2205192 105359362 -413395760 846639223 171442428 1819312244</internalNodes>
     <leafValues>4.19999994e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 200 922850801 120405290 -406230703 626073517 466238457 -1918240494 -1385452196 -1650483816</internalNodes>
     <leafValues>1.60000008e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 802 -574788097 151740417 1418695682 11215042 -714382521 272896063 -219859194 1912646330</internalNodes>
     <leafValues>2.60000005e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 148 -2062943777 437445965 -997725299 -750957115 -476854562 -235452963 -1171079249 -1074319473</internalNodes>
     <leafValues>1.20000001e-02 -5.99999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 854 -447269547 1109346165 -1051897438 1075310989 -1613236464 1922816 195622176 581676918</internalNodes>
     <leafValues>2.89999992e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 526 -9179697 904103 -936730550 -2147300625 -134276817 95112718 5734959 -243802133</internalNodes>
     <leafValues>1.79999992e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 271 -1123770411 1847426319 -87770456 -53050501 -2029541791 2099046637 -1181333130 1292827932</internalNodes>
     <leafValues>2.40000002e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 492 62952174 1779987964 271016736 1737621600 4199390 51466527 84029942 1163202865</internalNodes>
     <leafValues>3.40000018e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 407 153433861 538025236 84254487 1154470148 -1648501443 1085905887 -1946440671 76384424</internalNodes>
     <leafValues>3.09999995e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 617 -436881922 1869595421 -1352536110 -483315137 -69774337 1698636302 -1734367079 -2062316021</internalNodes>
     <leafValues>1.89999994e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 218 1180516748 960451647 1578768396 840579602 -871496280 1939802698 -2011898744 537979442</internalNodes>
     <leafValues>3.40000018e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1016 123767788 -1897316422 1330394540 804788153 146350069 788901109 -1437127507 10748100</internalNodes>
     <leafValues>3.59999985e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 860 2141952505 889564353 404941121 730778816 260732435 1172873203 1245734981 1340934261</internalNodes>
     <leafValues>2.19999999e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 573 1041259100 879907392 314757550 16793776 -753547800 1985343744 -1604597714 6211024</internalNodes>
     <leafValues>4.60000001e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 217 2080046071 958101359 -573121545 -711901573 1895527005 -1148223853 291536867 -349175945</internalNodes>
     <leafValues>1.49999997e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 452 -1629735531 1987029964 -1879042301 310115712 -1079366374 -2090337008 -1912032657 -2114979076</internalNodes>
     <leafValues>1.99999996e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 521 -247977925 -1524784916 344068352 1976369352 557560458 1460643978 554774530 1154269060</internalNodes>
     <leafValues>3.20000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 114 1416775684 1869614420 -1509636828 1760824576 1297030480 -466350892 -1092619 547500919</internalNodes>
     <leafValues>4.50000018e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 230 -266537 -25397505 1591955182 2135981821 -1141142902 -204035990 94079390 -699088555</internalNodes>
     <leafValues>1.09999999e-02 -6.80000037e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 303 1806825277 923656109 -329819147 -167125785 1909716989 -660544028 -183463576 -1196575517</internalNodes>
     <leafValues>2.50000004e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 888 -382878425 -982003331 -514991645 -1060112493 -779094763 1426695777 -1845472155 -778832448</internalNodes>
     <leafValues>1.60000008e-02 -4.50000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 939 -1255063729 -1592931473 -230558998 -1608434849 -1155586477 1411862382 1158632843 -1066139568</internalNodes>
     <leafValues>2.89999992e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 95 -827409953 -540533259 -1541157071 224986229 -1255697724 2144329621 -1196431745 -1140859129</internalNodes>
     <leafValues>1.70000009e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 144 -1123998880 -1350535626 -399660698 -1107454011 122524093 836723926 5217655 640895231</internalNodes>
     <leafValues>2.50000004e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 531 -2058502300 570556361 201193292 -993143584 -1879328829 558684562 344445603 67409124</internalNodes>
     <leafValues>3.20000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 298 214437391 772147269 -1284946968 575014544 1163137823 1107982646 85070084 1679831152</internalNodes>
     <leafValues>6.19999990e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1034 882117508 -1664893975 301775339 -1621921295 95437921 -4892813 -1683440193 670240599</internalNodes>
     <leafValues>2.60000005e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 844 -2122811605 289026712 336783058 -993493016 1612092555 -1940080552 1685287143 1356018900</internalNodes>
     <leafValues>2.70000007e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 311 1761529599 235867638 1119793355 1260372179 -554480217 2006277083 -1757776377 -1594442910</internalNodes>
     <leafValues>1.99999996e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 551 -67436561 -1154482249 311096262 -1131118 -2087191621 122861855 -1523846727 1440190911</internalNodes>
     <leafValues>1.70000009e-02 -4.89999987e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 930 1260899247 421762236 -1532631008 -1618159456 255462315 -356109573 1034657992 -2067472156</internalNodes>
     <leafValues>2.19999999e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 127 -1414971955 -809175568 81396278 1127445440 -884450948 1603267065 -184594312 -142689863</internalNodes>
     <leafValues>2.40000002e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 569 545261056 638454824 1508960 4873280 249433904 831230704 341007478 83642480</internalNodes>
     <leafValues>1.01000004e-01 -7.00000022e-03</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 191 867317757 -1109835779 456139103 -1845524335 -1360798725 -966071432 -1523441217 -1548712688</internalNodes>
     <leafValues>1.30000003e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 363 49220 -1837997450 235394184 168474682 1037960405 1954159222 210318688 5251833</internalNodes>
     <leafValues>5.09999990e-02 -1.40000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 741 -872043515 -1876848580 1557549799 1105313872 542954973 59554746 1127906040 -445812524</internalNodes>
     <leafValues>1.99999996e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 72 134485260 259594109 1071615709 -1346499731 393545727 532512637 1208041364 -1259597635</internalNodes>
     <leafValues>2.80000009e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1004 1289133941 1962186255 791608607 1173966063 -328212633 1519705594 -1373689009 -1568732625</internalNodes>
     <leafValues>1.99999996e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 449 247467596 294126465 1617476303 578816712 1128656710 822115516 1715010432 907029258</internalNodes>
     <leafValues>4.39999998e-02 -1.70000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 125 285229064 -838810284 710230098 -1602055958 -1911869356 -604120078 1654848 2013066429</internalNodes>
     <leafValues>5.40000014e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 79 1683270444 -1534818778 2035566404 -969947871 -1133258890 1615700627 -384158939 632634242</internalNodes>
     <leafValues>3.29999998e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 671 871868873 136140180 559374635 60178528 100664456 74653871 258236542 2012674556</internalNodes>
     <leafValues>2.30000000e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 567 771783008 1554797904 -1726982350 1586541104 172691568 145785249 1124282086 1417982240</internalNodes>
     <leafValues>4.50000018e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 783 940052552 738995244 -2099429650 -1899362228 134479937 1128276564 343672439 1179002212</internalNodes>
     <leafValues>5.40000014e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 439 603468540 -395907715 866002215 -294146187 -38350336 -67845 -1124388553 -4512393</internalNodes>
     <leafValues>1.89999994e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 10 -851406888 1283517812 -1133337853 -984044557 -1086300207 -1082047212 -1077075901 -1280263344</internalNodes>
     <leafValues>2.60000005e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 282 327884287 924536480 -796741086 1385322192 416350827 1394095634 20484145 1348533216</internalNodes>
     <leafValues>3.59999985e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 309 387902125 -1555353926 -140445763 1426963119 804213494 -1941553545 1247440990 -1904263345</internalNodes>
     <leafValues>1.79999992e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 206 1508723935 458713713 -425256050 972265226 1968441048 1945598046 -309035282 -250417280</internalNodes>
     <leafValues>1.89999994e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 523 857768899 -1248205264 71620196 -866721068 907227275 118474120 -2112620430 1950678940</internalNodes>
     <leafValues>2.99999993e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 378 1634256419 160730646 -1964458281 -390199288 1458456501 264981245 -123726761 -1609687024</internalNodes>
     <leafValues>4.50000018e-02 -1.60000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 725 -1731413201 -373441457 1913698690 -648185075 -958564417 -524525010 -1491691013 -711921159</internalNodes>
     <leafValues>1.70000009e-02 -4.30000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 381 866034162 677113874 1461318717 240102162 -890812304 -792797103 1322976088 -487460745</internalNodes>
     <leafValues>2.60000005e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1031 63963645 -134922755 -1682253317 -1248164880 234700607 -269365765 -1683443969 -1615503706</internalNodes>
     <leafValues>1.70000009e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 891 -318196460 -519720224 -1613809552 -540259197 262843171 31576498 100992329 1725793441</internalNodes>
     <leafValues>2.70000007e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 258 28441545 760333335 -1004808971 231735633 729243595 703475311 -246839083 -1180911667</internalNodes>
     <leafValues>1.79999992e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 819 -1078100997 -1215375089 2103144563 -480557362 13562507 -1936924598 11125241 -218695777</internalNodes>
     <leafValues>1.49999997e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 488 -928897 -164513 -940620358 -12116037 -740560965 -412122553 1642827195 -980481749</internalNodes>
     <leafValues>1.09999999e-02 -6.40000030e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 139 -1494149859 -2023785563 17897218 237379567 1536754651 -1001178736 -1060586431 -2102220112</internalNodes>
     <leafValues>2.60000005e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 150 93335632 1004293282 2087205827 -813745615 -1514921548 -840421541 -1358958657 196611339</internalNodes>
     <leafValues>1.89999994e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 69 567952892 80419918 781877314 -1207902174 -1816963483 -546852092 -2106781584 116641847</internalNodes>
     <leafValues>5.70000000e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 88 1501867936 -89073181 -1218893234 -1344362689 -806144223 1935095733 -1082976130 -1603201149</internalNodes>
     <leafValues>2.60000005e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 105 -101352662 -1963254404 -1084788734 -1594451160 2077031001 50911589 -201526722 -1594907101</internalNodes>
     <leafValues>3.09999995e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 284 67144276 306338314 1161858412 168295608 817571029 71312064 1549024625 603986464</internalNodes>
     <leafValues>5.40000014e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 415 1042328170 1552996028 -1284470556 672720118 1201319650 1426868157 1980828536 890818304</internalNodes>
     <leafValues>3.79999988e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1007 1777367023 -919595409 1934777231 -1915756811 -576364547 -444417 -442212553 -675595469</internalNodes>
     <leafValues>1.79999992e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 820 -1108528864 -1478165853 -1269509053 214178005 721697418 563458482 34472731 244257800</internalNodes>
     <leafValues>3.09999995e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 598 1934159951 -1482930 -1563264777 -67387441 -1996152874 -1374146340 -1991584257 -587789572</internalNodes>
     <leafValues>1.20000001e-02 -5.60000017e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 800 452788123 1112464731 17201970 1077435466 333405981 4679 -1154420651 -478217217</internalNodes>
     <leafValues>1.20000001e-02 -5.70000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 743 -34078759 -974457222 -201657861 -2068949510 58545407 -1477807709 130892030 183435635</internalNodes>
     <leafValues>8.10000002e-02 -1.49999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 90 2077097595 -941665853 -665530695 24965336 975221755 -14097252 1611954232 -804922297</internalNodes>
     <leafValues>2.60000005e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 32 572792608 772570404 -1425198302 205785100 1073078080 395237973 879780197 22290257</internalNodes>
     <leafValues>7.50000030e-02 -1.30000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 595 1744941907 1235779674 -1713489069 -704717393 1040023004 -1678090871 -1925493282 -872702085</internalNodes>
     <leafValues>1.89999994e-02 -4.80000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 285 1603892735 118070120 72056099 1645042438 -902118373 1428354111 455619139 -2049664028</internalNodes>
     <leafValues>2.99999993e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 453 -285458707 977345209 448971919 843257984 -262966770 1699297569 1914862495 991017719</internalNodes>
     <leafValues>2.70000007e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 957 1367916198 144291255 618842152 252096821 179427783 202577637 -849145567 3479593</internalNodes>
     <leafValues>3.99999991e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 290 -1601894481 1425481956 -268314419 903373532 -1644885054 72352032 -1169106019 543190084</internalNodes>
     <leafValues>3.59999985e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 827 -1616632346 1663107232 -393507759 783237325 9454718 -222261526 -769878153 303309329</internalNodes>
     <leafValues>3.90000008e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 469 -1697119149 -1467309662 -843378507 435366582 -1771996684 722435333 807469068 5251720</internalNodes>
     <leafValues>3.99999991e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 482 -163252274 1364720911 -1797577024 -240866432 1777882879 90445655 -526336594 1705334554</internalNodes>
     <leafValues>2.40000002e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 433 -134775521 -546570257 -271777906 -1218560648 -1258923940 -1256265553 -1397467231 -280077952</internalNodes>
     <leafValues>1.20000001e-02 -7.00000003e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 576 -416108725 -469796848 -519976899 293500373 -31212676 -1570414022 -581726296 301441107</internalNodes>
     <leafValues>2.19999999e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 490 -1729574912 -1106730580 -1937619912 -1374418944 1106842368 868879873 94643640 67108864</internalNodes>
     <leafValues>7.10000023e-02 -1.20000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 256 -115876971 -1442039696 1394544983 1168049297 -1413677671 1811937267 -821130935 -1363435526</internalNodes>
     <leafValues>1.60000008e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 925 3147998 -2036835544 82210687 1116822661 1947476567 -206091265 -1466261941 1651513429</internalNodes>
     <leafValues>3.70000005e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 525 514878767 -1343653877 -834342203 -973638194 -1702465445 -943726753 -1608500874 -2022522900</internalNodes>
     <leafValues>2.30000000e-02 -3.50000001e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 990 547406796 819821817 150190124 73794621 -202870763 2010389738 -1153777916 929435441</internalNodes>
     <leafValues>4.10000011e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 124 1472766112 -252903878 1360554947 -2115750482 1090606581 275534470 1114744004 397484445</internalNodes>
     <leafValues>3.50000001e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 310 -41027617 286211535 -367776062 688499469 -251934821 1178808942 -209856433 1714517775</internalNodes>
     <leafValues>1.70000009e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 769 -1224211781 -2029845885 -2142142400 -1064896 2143845359 1122824072 1359729893 -1635228955</internalNodes>
     <leafValues>2.50000004e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 219 -871726547 -491839482 -572784823 1883428243 -867876821 1427832840 1316091229 -1568984904</internalNodes>
     <leafValues>2.50000004e-02 -3.20000015e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 261 2010726229 694533021 -36606135 255286133 -608673793 -2051208257 -1313244429 -1969276437</internalNodes>
     <leafValues>1.89999994e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 509 -1625444545 -1142969416 1860137475 -33555467 -1700181221 -204119398 -1416990497 -536888642</internalNodes>
     <leafValues>9.99999978e-03 -7.69999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 50 1024734708 1030856549 -42223329 -1367934465 -568983732 2144541246 -96424587 -2011946771</internalNodes>
     <leafValues>2.80000009e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 241 833994751 -1842880315 -1280207548 -1322275192 1344632143 913344993 271966231 41404931</internalNodes>
     <leafValues>2.70000007e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 349 -187482277 2102306767 629586361 2145245787 -168662456 288440271 -1200461711 -822387116</internalNodes>
     <leafValues>1.70000009e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 977 -1277158454 2142453515 1929008978 -645966625 -1107427351 -617874043 1263533094 -983608601</internalNodes>
     <leafValues>1.99999996e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 896 -235895821 -683802437 -756876857 -1890677598 1201711101 794285018 121999647 250938481</internalNodes>
     <leafValues>1.99999996e-02 -3.99999991e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 163 -4141095 2132148085 1911732149 -537477742 -117360765 -1113989886 -268376422 -1210651022</internalNodes>
     <leafValues>1.60000008e-02 -4.69999984e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 307 1333399551 106941066 -396075921 1195983952 -254559031 -451066303 791593807 687797233</internalNodes>
     <leafValues>2.19999999e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 305 1269013653 -811616038 1829130550 -1996256566 -1402378120 -1251455976 -495709699 -88911969</internalNodes>
     <leafValues>1.89999994e-02 -4.10000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 541 -1382964757 1162267768 -1162775966 751901682 1865652027 1494303776 101881811 -1663363749</internalNodes>
     <leafValues>1.89999994e-02 -4.19999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 937 2002323407 721784408 536983114 1077989376 1326448503 1113669945 28789509 1086587072</internalNodes>
     <leafValues>3.90000008e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 859 -1081852624 -1517961303 474043472 -3877744 868777435 95663568 69075203 113520640</internalNodes>
     <leafValues>3.40000018e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 286 -123708808 1336856093 1953888709 -291094187 1446787864 2133932663 809326205 -2043870203</internalNodes>
     <leafValues>2.89999992e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 106 -247401100 -1369575316 1891987459 -1289637045 -19212349 1357023876 -507132646 -623363692</internalNodes>
     <leafValues>2.99999993e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 348 1762467963 643140447 155718738 875748838 1795443012 1615866454 1372935548 219815280</internalNodes>
     <leafValues>3.79999988e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 121 2137834504 -747078371 -1119601110 -1367777985 893484289 -1219290177 1545542156 825301535</internalNodes>
     <leafValues>3.20000015e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 126 -1432354548 -837247587 587761938 -2020327512 165170540 974450965 477889192 1943622067</internalNodes>
     <leafValues>4.19999994e-02 -1.89999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 842 -1114719091 -661660483 2013250748 -18197347 -1440415859 787206639 132627976 -993060407</internalNodes>
     <leafValues>2.40000002e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 561 545259520 705299440 101666322 750261360 60424256 1994831731 -1699717888 7628405</internalNodes>
     <leafValues>1.03000000e-01 -8.00000038e-03</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 117 1829297605 -553811672 150290006 89486810 -1112998683 1676373815 6893150 791205216</internalNodes>
     <leafValues>3.09999995e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 222 912218475 391473811 -1147265450 288579479 -787888242 -1320169184 -284428248 841413282</internalNodes>
     <leafValues>2.40000002e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 37 1303263355 -554016851 -1351033264 1742885748 1054989559 1592377085 -860291752 -291861496</internalNodes>
     <leafValues>2.09999997e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 582 263999568 1314576721 -727146259 1597545541 -543200512 -1968980111 1058361129 81634401</internalNodes>
     <leafValues>3.29999998e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 520 -1828073447 597809920 302071819 75627601 -257337538 2002890882 723728691 738465181</internalNodes>
     <leafValues>3.20000015e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 607 -2062987125 -209775989 -127532792 -513616515 1430382587 -1124433225 -1657762017 -780084916</internalNodes>
     <leafValues>1.99999996e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 1005 582807840 170139196 -1861804608 -1674301708 527412019 -1664536901 1623940647 -1933769476</internalNodes>
     <leafValues>3.29999998e-02 -2.19999999e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 142 -572705347 -1007871345 -1848134909 -1357645347 868374669 1344135829 -2012302336 -99569520</internalNodes>
     <leafValues>2.30000000e-02 -3.29999998e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 270 -2090757036 -975383742 1721803954 917722394 1070535294 1731189104 -1263307558 1362322479</internalNodes>
     <leafValues>2.89999992e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 997 937963507 -957577813 1215802208 -428410320 -1908580993 -336032357 342970207 -1002102768</internalNodes>
     <leafValues>2.89999992e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 506 -1127211792 -893522471 289648712 266405134 -587883952 -2754667 18297145 319947253</internalNodes>
     <leafValues>2.40000002e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 323 327177181 265115408 936080843 1295586653 -138788965 -12848271 -1089496433 -1107322117</internalNodes>
     <leafValues>1.20000001e-02 -6.10000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 689 1296021867 -816640924 358291211 2102855209 251110434 1091617139 182367587 328735999</internalNodes>
     <leafValues>2.70000007e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 887 599829501 823136277 -788452433 7078156 -1086128294 -773524961 -1285672364 -728986160</internalNodes>
     <leafValues>2.70000007e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 499 -354378657 -397710468 -1068233121 -357432846 -532349173 1984178029 56127502 1465648448</internalNodes>
     <leafValues>2.60000005e-02 -2.89999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 953 -2136881756 -1126663687 1504333700 -1394319956 -1595505632 270561392 1655352100 559355477</internalNodes>
     <leafValues>4.19999994e-02 -1.79999992e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 584 2138032987 741390313 653605181 -933790788 -17088095 -1246757748 169057161 -1890225665</internalNodes>
     <leafValues>2.09999997e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 364 -1693776021 -1057490434 486554929 -530974525 825783787 288003420 1647736359 -12782095</internalNodes>
     <leafValues>2.19999999e-02 -3.40000018e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 911 523708127 403144206 539760965 22494501 1431580750 327131308 873894212 1551433448</internalNodes>
     <leafValues>3.40000018e-02 -2.50000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 984 1128796616 697500717 -397637336 -2138549750 525642 1155734849 1116346635 1091895589</internalNodes>
     <leafValues>3.79999988e-02 -1.99999996e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 255 -1242440380 -1476369232 -566908896 -1346523851 -1160807630 1487069431 -1349766479 213628859</internalNodes>
     <leafValues>2.40000002e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 752 -283373551 253567321 1250183929 1075795197 528473120 1069521087 -1360159539 43331089</internalNodes>
     <leafValues>3.29999998e-02 -2.30000000e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 389 -1099944647 2110610012 -1413923823 -325512166 -1892948745 533709848 -2138077001 -1333196160</internalNodes>
     <leafValues>1.99999996e-02 -3.70000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 352 -1766800286 -1181183760 -736771680 -753016603 1303153753 1280245972 382938770 926098758</internalNodes>
     <leafValues>3.09999995e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 253 -1257455540 229394913 537609354 1125978689 1378104406 892080834 909158424 672411431</internalNodes>
     <leafValues>3.50000001e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 474 129074605 619051025 219656963 -1721659775 -470772129 819269676 -935070445 -797656352</internalNodes>
     <leafValues>2.40000002e-02 -2.99999993e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 341 -454820257 -301240469 1090772024 -166441382 -1163728299 1688557379 1886443348 -588830636</internalNodes>
     <leafValues>1.40000004e-02 -5.09999990e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 185 -737269712 -301430257 -199349776 1327171650 -1265459467 13220907 1947754993 -1234107875</internalNodes>
     <leafValues>3.09999995e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 245 -1879266539 1764340986 -238945581 723091697 -470754309 1587237577 -947201216 1863260935</internalNodes>
     <leafValues>2.30000000e-02 -3.09999995e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 964 840725940 -1967591215 -1079241056 261372209 821628671 -1410430435 232199795 80496352</internalNodes>
     <leafValues>2.99999993e-02 -2.40000002e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 722 139992157 -1674695430 -245867441 -318527351 -1197469364 -482395609 -1602202881 -426374233</internalNodes>
     <leafValues>1.99999996e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 264 1155561316 -926829085 1294415621 -1359491637 -1223566349 1941911779 841023275 -2034363358</internalNodes>
     <leafValues>2.70000007e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 376 -864885724 -151863498 -1305310320 1336551500 -1428264335 1155693173 534381525 117251932</internalNodes>
     <leafValues>5.20000011e-02 -1.40000004e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 224 -404556291 -609558870 -101090255 1635372215 -2131515265 -2144971935 7698552 1288569463</internalNodes>
     <leafValues>1.99999996e-02 -3.59999985e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 640 -1081319471 -149086884 -467931599 -2094189775 1071575002 1466462810 174550711 1444729468</internalNodes>
     <leafValues>1.79999992e-02 -3.90000008e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 481 -1718088725 -2118923525 1067854657 85092277 364781391 1671351791 -348483337 -538977025</internalNodes>
     <leafValues>1.40000004e-02 -5.29999994e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 970 -1353647889 -1702781441 1976791555 -71609109 752479052 -812652051 -1662092188 1887309791</internalNodes>
     <leafValues>1.89999994e-02 -3.79999988e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 760 -1105298927 -1225387197 -812380164 -968427792 254750720 2112185319 496810249 421851587</internalNodes>
     <leafValues>2.70000007e-02 -2.70000007e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 82 24118028 604798124 2111390318 -1346811610 -1970521605 832418511 -1336861943 619185584</internalNodes>
     <leafValues>3.90000008e-02 -2.09999997e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 8 -708502051 123540725 335631323 587950591 -113903363 -83546426 -111904020 -81003909</internalNodes>
     <leafValues>1.49999997e-02 -5.20000011e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 543 -302384530 -1648362698 -1929734428 -449705961 -275126281 1073981225 -197666310 1140935464</internalNodes>
     <leafValues>2.70000007e-02 -2.80000009e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 995 1924984237 -2144314915 -297252062 -1920943657 793830559 295904171 -1191627007 75569343</internalNodes>
     <leafValues>2.89999992e-02 -2.60000005e-02</leafValues>
    </_>
    <_>
     <internalNodes>0 -1 83 1705045772 10791945 78232516 -1879190482 -1556824432 1137812392 77533984 120939307</internalNodes>
     <leafValues>3.59999985e-02 -1.99999996e-02</leafValues>
    </_>
   </weakClassifiers>
  </_>
 </stages>
 <features>
  <_>
   <rect>0 0 1 1</rect>
  </_>
  <_>
   <rect>0 0 1 2</rect>
  </_>
  <_>
   <rect>0 0 1 4</rect>
  </_>
  <_>
   <rect>0 0 2 1</rect>
  </_>
  <_>
   <rect>0 0 2 4</rect>
  </_>
  <_>
   <rect>0 0 2 8</rect>
  </_>
  <_>
   <rect>0 0 3 2</rect>
  </_>
  <_>
   <rect>0 0 3 4</rect>
  </_>
  <_>
   <rect>0 0 4 3</rect>
  </_>
  <_>
   <rect>0 0 4 5</rect>
  </_>
  <_>
   <rect>0 0 4 7</rect>
  </_>
  <_>
   <rect>0 0 4 8</rect>
  </_>
  <_>
   <rect>0 0 6 7</rect>
  </_>
  <_>
   <rect>0 0 7 7</rect>
  </_>
  <_>
   <rect>0 0 8 2</rect>
  </_>
  <_>
   <rect>0 0 8 4</rect>
  </_>
  <_>
   <rect>0 0 8 6</rect>
  </_>
  <_>
   <rect>0 0 8 8</rect>
  </_>
  <_>
   <rect>0 1 1 1</rect>
  </_>
  <_>
   <rect>0 1 1 2</rect>
  </_>
  <_>
   <rect>0 1 2 4</rect>
  </_>
  <_>
   <rect>0 2 1 2</rect>
  </_>
  <_>
   <rect>0 2 3 4</rect>
  </_>
  <_>
   <rect>0 3 2 1</rect>
  </_>
  <_>
   <rect>0 3 8 3</rect>
  </_>
  <_>
   <rect>0 3 8 6</rect>
  </_>
  <_>
   <rect>0 3 8 7</rect>
  </_>
  <_>
   <rect>0 4 1 1</rect>
  </_>
  <_>
   <rect>0 4 1 3</rect>
  </_>
  <_>
   <rect>0 4 2 2</rect>
  </_>
  <_>
   <rect>0 4 2 3</rect>
  </_>
  <_>
   <rect>0 4 4 4</rect>
  </_>
  <_>
   <rect>0 4 4 6</rect>
  </_>
  <_>
   <rect>0 4 6 5</rect>
  </_>
  <_>
   <rect>0 5 1 1</rect>
  </_>
  <_>
   <rect>0 5 2 6</rect>
  </_>
  <_>
   <rect>0 5 7 6</rect>
  </_>
  <_>
   <rect>0 5 8 2</rect>
  </_>
  <_>
   <rect>0 6 1 1</rect>
  </_>
  <_>
   <rect>0 6 1 2</rect>
  </_>
  <_>
   <rect>0 6 2 2</rect>
  </_>
  <_>
   <rect>0 6 2 3</rect>
  </_>
  <_>
   <rect>0 6 4 6</rect>
  </_>
  <_>
   <rect>0 7 1 1</rect>
  </_>
  <_>
   <rect>0 7 1 2</rect>
  </_>
  <_>
   <rect>0 7 1 3</rect>
  </_>
  <_>
   <rect>0 7 1 4</rect>
  </_>
  <_>
   <rect>0 7 2 2</rect>
  </_>
  <_>
   <rect>0 7 2 3</rect>
  </_>
  <_>
   <rect>0 7 4 3</rect>
  </_>
  <_>
   <rect>0 8 1 1</rect>
  </_>
  <_>
   <rect>0 8 2 2</rect>
  </_>
  <_>
   <rect>0 9 2 5</rect>
  </_>
  <_>
   <rect>0 9 3 5</rect>
  </_>
  <_>
   <rect>0 9 4 5</rect>
  </_>
  <_>
   <rect>0 10 1 1</rect>
  </_>
  <_>
   <rect>0 10 1 2</rect>
  </_>
  <_>
   <rect>0 10 1 3</rect>
  </_>
  <_>
   <rect>0 10 2 2</rect>
  </_>
  <_>
   <rect>0 10 2 3</rect>
  </_>
  <_>
   <rect>0 11 2 4</rect>
  </_>
  <_>
   <rect>0 11 3 2</rect>
  </_>
  <_>
   <rect>0 11 8 3</rect>
  </_>
  <_>
   <rect>0 12 1 1</rect>
  </_>
  <_>
   <rect>0 12 2 2</rect>
  </_>
  <_>
   <rect>0 12 3 4</rect>
  </_>
  <_>
   <rect>0 12 5 4</rect>
  </_>
  <_>
   <rect>0 13 1 2</rect>
  </_>
  <_>
   <rect>0 13 1 3</rect>
  </_>
  <_>
   <rect>0 13 4 2</rect>
  </_>
  <_>
   <rect>0 14 1 1</rect>
  </_>
  <_>
   <rect>0 14 2 3</rect>
  </_>
  <_>
   <rect>0 15 1 1</rect>
  </_>
  <_>
   <rect>0 16 1 1</rect>
  </_>
  <_>
   <rect>0 16 1 2</rect>
  </_>
  <_>
   <rect>0 16 3 2</rect>
  </_>
  <_>
   <rect>0 16 5 2</rect>
  </_>
  <_>
   <rect>0 17 1 2</rect>
  </_>
  <_>
   <rect>0 17 2 2</rect>
  </_>
  <_>
   <rect>0 18 1 2</rect>
  </_>
  <_>
   <rect>0 18 3 2</rect>
  </_>
  <_>
   <rect>0 18 4 1</rect>
  </_>
  <_>
   <rect>0 20 1 1</rect>
  </_>
  <_>
   <rect>0 21 1 1</rect>
  </_>
  <_>
   <rect>0 21 2 1</rect>
  </_>
  <_>
   <rect>0 21 3 1</rect>
  </_>
  <_>
   <rect>0 21 7 1</rect>
  </_>
  <_>
   <rect>0 21 8 1</rect>
  </_>
  <_>
   <rect>1 0 1 1</rect>
  </_>
  <_>
   <rect>1 0 2 3</rect>
  </_>
  <_>
   <rect>1 0 7 8</rect>
  </_>
  <_>
   <rect>1 1 2 2</rect>
  </_>
  <_>
   <rect>1 1 3 3</rect>
  </_>
  <_>
   <rect>1 1 3 4</rect>
  </_>
  <_>
   <rect>1 1 4 6</rect>
  </_>
  <_>
   <rect>1 2 4 7</rect>
  </_>
  <_>
   <rect>1 2 6 7</rect>
  </_>
  <_>
   <rect>1 3 2 2</rect>
  </_>
  <_>
   <rect>1 5 2 2</rect>
  </_>
  <_>
   <rect>1 5 4 1</rect>
  </_>
  <_>
   <rect>1 6 1 2</rect>
  </_>
  <_>
   <rect>1 6 2 3</rect>
  </_>
  <_>
   <rect>1 6 4 1</rect>
  </_>
  <_>
   <rect>1 6 4 6</rect>
  </_>
  <_>
   <rect>1 7 1 1</rect>
  </_>
  <_>
   <rect>1 7 6 1</rect>
  </_>
  <_>
   <rect>1 8 7 5</rect>
  </_>
  <_>
   <rect>1 9 5 5</rect>
  </_>
  <_>
   <rect>1 10 2 2</rect>
  </_>
  <_>
   <rect>1 10 5 3</rect>
  </_>
  <_>
   <rect>1 12 1 4</rect>
  </_>
  <_>
   <rect>1 13 1 2</rect>
  </_>
  <_>
   <rect>1 13 7 2</rect>
  </_>
  <_>
   <rect>1 14 2 2</rect>
  </_>
  <_>
   <rect>1 15 2 3</rect>
  </_>
  <_>
   <rect>1 15 3 2</rect>
  </_>
  <_>
   <rect>1 18 1 2</rect>
  </_>
  <_>
   <rect>1 18 7 2</rect>
  </_>
  <_>
   <rect>1 19 1 1</rect>
  </_>
  <_>
   <rect>1 21 1 1</rect>
  </_>
  <_>
   <rect>1 21 3 1</rect>
  </_>
  <_>
   <rect>2 0 1 1</rect>
  </_>
  <_>
   <rect>2 0 1 2</rect>
  </_>
  <_>
   <rect>2 0 3 2</rect>
  </_>
  <_>
   <rect>2 0 6 6</rect>
  </_>
  <_>
   <rect>2 0 7 2</rect>
  </_>
  <_>
   <rect>2 0 7 3</rect>
  </_>
  <_>
   <rect>2 1 6 2</rect>
  </_>
  <_>
   <rect>2 1 6 6</rect>
  </_>
  <_>
   <rect>2 2 5 7</rect>
  </_>
  <_>
   <rect>2 3 3 1</rect>
  </_>
  <_>
   <rect>2 3 4 1</rect>
  </_>
  <_>
   <rect>2 4 1 3</rect>
  </_>
  <_>
   <rect>2 4 2 4</rect>
  </_>
  <_>
   <rect>2 5 3 4</rect>
  </_>
  <_>
   <rect>2 5 7 4</rect>
  </_>
  <_>
   <rect>2 6 1 1</rect>
  </_>
  <_>
   <rect>2 6 2 1</rect>
  </_>
  <_>
   <rect>2 6 4 1</rect>
  </_>
  <_>
   <rect>2 7 2 1</rect>
  </_>
  <_>
   <rect>2 7 6 1</rect>
  </_>
  <_>
   <rect>2 8 1 2</rect>
  </_>
  <_>
   <rect>2 8 2 1</rect>
  </_>
  <_>
   <rect>2 11 1 1</rect>
  </_>
  <_>
   <rect>2 11 1 2</rect>
  </_>
  <_>
   <rect>2 11 3 2</rect>
  </_>
  <_>
   <rect>2 12 2 2</rect>
  </_>
  <_>
   <rect>2 12 2 3</rect>
  </_>
  <_>
   <rect>2 12 3 4</rect>
  </_>
  <_>
   <rect>2 12 5 4</rect>
  </_>
  <_>
   <rect>2 15 2 1</rect>
  </_>
  <_>
   <rect>2 15 2 3</rect>
  </_>
  <_>
   <rect>2 16 7 1</rect>
  </_>
  <_>
   <rect>2 17 2 2</rect>
  </_>
  <_>
   <rect>2 17 3 1</rect>
  </_>
  <_>
   <rect>2 18 1 2</rect>
  </_>
  <_>
   <rect>2 18 3 1</rect>
  </_>
  <_>
   <rect>2 18 3 2</rect>
  </_>
  <_>
   <rect>2 21 1 1</rect>
  </_>
  <_>
   <rect>2 21 3 1</rect>
  </_>
  <_>
   <rect>3 0 2 1</rect>
  </_>
  <_>
   <rect>3 0 2 2</rect>
  </_>
  <_>
   <rect>3 0 3 5</rect>
  </_>
  <_>
   <rect>3 0 3 7</rect>
  </_>
  <_>
   <rect>3 0 6 5</rect>
  </_>
  <_>
   <rect>3 0 6 7</rect>
  </_>
  <_>
   <rect>3 1 2 2</rect>
  </_>
  <_>
   <rect>3 3 6 4</rect>
  </_>
  <_>
   <rect>3 4 1 1</rect>
  </_>
  <_>
   <rect>3 4 3 5</rect>
  </_>
  <_>
   <rect>3 4 6 5</rect>
  </_>
  <_>
   <rect>3 5 1 1</rect>
  </_>
  <_>
   <rect>3 5 1 3</rect>
  </_>
  <_>
   <rect>3 5 5 4</rect>
  </_>
  <_>
   <rect>3 6 2 4</rect>
  </_>
  <_>
   <rect>3 6 3 5</rect>
  </_>
  <_>
   <rect>3 6 5 6</rect>
  </_>
  <_>
   <rect>3 6 7 6</rect>
  </_>
  <_>
   <rect>3 7 1 1</rect>
  </_>
  <_>
   <rect>3 7 2 1</rect>
  </_>
  <_>
   <rect>3 8 1 1</rect>
  </_>
  <_>
   <rect>3 8 5 1</rect>
  </_>
  <_>
   <rect>3 9 1 1</rect>
  </_>
  <_>
   <rect>3 9 1 2</rect>
  </_>
  <_>
   <rect>3 9 3 2</rect>
  </_>
  <_>
   <rect>3 9 4 5</rect>
  </_>
  <_>
   <rect>3 10 3 4</rect>
  </_>
  <_>
   <rect>3 11 4 3</rect>
  </_>
  <_>
   <rect>3 11 6 4</rect>
  </_>
  <_>
   <rect>3 11 7 2</rect>
  </_>
  <_>
   <rect>3 12 1 2</rect>
  </_>
  <_>
   <rect>3 12 6 1</rect>
  </_>
  <_>
   <rect>3 13 1 1</rect>
  </_>
  <_>
   <rect>3 13 1 2</rect>
  </_>
  <_>
   <rect>3 14 6 1</rect>
  </_>
  <_>
   <rect>3 15 2 1</rect>
  </_>
  <_>
   <rect>3 15 6 1</rect>
  </_>
  <_>
   <rect>3 15 6 3</rect>
  </_>
  <_>
   <rect>3 16 2 1</rect>
  </_>
  <_>
   <rect>3 16 2 2</rect>
  </_>
  <_>
   <rect>3 17 3 1</rect>
  </_>
  <_>
   <rect>3 18 1 2</rect>
  </_>
  <_>
   <rect>3 18 2 2</rect>
  </_>
  <_>
   <rect>3 18 3 1</rect>
  </_>
  <_>
   <rect>3 18 4 1</rect>
  </_>
  <_>
   <rect>3 21 1 1</rect>
  </_>
  <_>
   <rect>4 0 1 2</rect>
  </_>
  <_>
   <rect>4 0 2 2</rect>
  </_>
  <_>
   <rect>4 0 3 2</rect>
  </_>
  <_>
   <rect>4 0 4 4</rect>
  </_>
  <_>
   <rect>4 0 5 8</rect>
  </_>
  <_>
   <rect>4 0 6 6</rect>
  </_>
  <_>
   <rect>4 0 6 7</rect>
  </_>
  <_>
   <rect>4 1 2 1</rect>
  </_>
  <_>
   <rect>4 1 2 2</rect>
  </_>
  <_>
   <rect>4 1 2 4</rect>
  </_>
  <_>
   <rect>4 2 2 1</rect>
  </_>
  <_>
   <rect>4 2 3 5</rect>
  </_>
  <_>
   <rect>4 3 1 1</rect>
  </_>
  <_>
   <rect>4 3 4 3</rect>
  </_>
  <_>
   <rect>4 3 5 4</rect>
  </_>
  <_>
   <rect>4 3 5 5</rect>
  </_>
  <_>
   <rect>4 4 1 1</rect>
  </_>
  <_>
   <rect>4 4 2 1</rect>
  </_>
  <_>
   <rect>4 4 4 5</rect>
  </_>
  <_>
   <rect>4 4 5 4</rect>
  </_>
  <_>
   <rect>4 5 1 1</rect>
  </_>
  <_>
   <rect>4 5 6 4</rect>
  </_>
  <_>
   <rect>4 6 1 1</rect>
  </_>
  <_>
   <rect>4 6 2 1</rect>
  </_>
  <_>
   <rect>4 6 2 4</rect>
  </_>
  <_>
   <rect>4 6 5 1</rect>
  </_>
  <_>
   <rect>4 7 1 1</rect>
  </_>
  <_>
   <rect>4 7 2 1</rect>
  </_>
  <_>
   <rect>4 8 1 1</rect>
  </_>
  <_>
   <rect>4 8 1 2</rect>
  </_>
  <_>
   <rect>4 8 2 1</rect>
  </_>
  <_>
   <rect>4 9 1 1</rect>
  </_>
  <_>
   <rect>4 9 3 2</rect>
  </_>
  <_>
   <rect>4 9 5 5</rect>
  </_>
  <_>
   <rect>4 9 6 5</rect>
  </_>
  <_>
   <rect>4 10 1 1</rect>
  </_>
  <_>
   <rect>4 10 1 2</rect>
  </_>
  <_>
   <rect>4 10 3 4</rect>
  </_>
  <_>
   <rect>4 10 5 3</rect>
  </_>
  <_>
   <rect>4 11 2 1</rect>
  </_>
  <_>
   <rect>4 11 2 2</rect>
  </_>
  <_>
   <rect>4 11 3 2</rect>
  </_>
  <_>
   <rect>4 12 1 1</rect>
  </_>
  <_>
   <rect>4 12 4 4</rect>
  </_>
  <_>
   <rect>4 13 1 1</rect>
  </_>
  <_>
   <rect>4 13 3 1</rect>
  </_>
  <_>
   <rect>4 13 5 1</rect>
  </_>
  <_>
   <rect>4 14 1 1</rect>
  </_>
  <_>
   <rect>4 14 5 2</rect>
  </_>
  <_>
   <rect>4 15 1 2</rect>
  </_>
  <_>
   <rect>4 15 3 1</rect>
  </_>
  <_>
   <rect>4 16 2 1</rect>
  </_>
  <_>
   <rect>4 16 3 2</rect>
  </_>
  <_>
   <rect>4 17 2 1</rect>
  </_>
  <_>
   <rect>4 17 2 2</rect>
  </_>
  <_>
   <rect>4 18 1 1</rect>
  </_>
  <_>
   <rect>4 18 2 2</rect>
  </_>
  <_>
   <rect>4 19 2 1</rect>
  </_>
  <_>
   <rect>4 21 1 1</rect>
  </_>
  <_>
   <rect>5 0 2 1</rect>
  </_>
  <_>
   <rect>5 0 2 2</rect>
  </_>
  <_>
   <rect>5 0 2 3</rect>
  </_>
  <_>
   <rect>5 0 3 2</rect>
  </_>
  <_>
   <rect>5 0 3 5</rect>
  </_>
  <_>
   <rect>5 0 4 2</rect>
  </_>
  <_>
   <rect>5 0 5 8</rect>
  </_>
  <_>
   <rect>5 1 2 1</rect>
  </_>
  <_>
   <rect>5 1 2 4</rect>
  </_>
  <_>
   <rect>5 1 4 7</rect>
  </_>
  <_>
   <rect>5 1 6 7</rect>
  </_>
  <_>
   <rect>5 2 2 1</rect>
  </_>
  <_>
   <rect>5 2 4 4</rect>
  </_>
  <_>
   <rect>5 3 2 5</rect>
  </_>
  <_>
   <rect>5 3 3 4</rect>
  </_>
  <_>
   <rect>5 4 1 1</rect>
  </_>
  <_>
   <rect>5 4 5 5</rect>
  </_>
  <_>
   <rect>5 5 1 1</rect>
  </_>
  <_>
   <rect>5 5 2 1</rect>
  </_>
  <_>
   <rect>5 5 3 6</rect>
  </_>
  <_>
   <rect>5 6 1 1</rect>
  </_>
  <_>
   <rect>5 6 3 1</rect>
  </_>
  <_>
   <rect>5 6 3 2</rect>
  </_>
  <_>
   <rect>5 6 4 4</rect>
  </_>
  <_>
   <rect>5 6 5 2</rect>
  </_>
  <_>
   <rect>5 6 5 3</rect>
  </_>
  <_>
   <rect>5 7 1 1</rect>
  </_>
  <_>
   <rect>5 7 2 1</rect>
  </_>
  <_>
   <rect>5 7 2 5</rect>
  </_>
  <_>
   <rect>5 7 3 2</rect>
  </_>
  <_>
   <rect>5 7 3 3</rect>
  </_>
  <_>
   <rect>5 7 3 4</rect>
  </_>
  <_>
   <rect>5 8 1 1</rect>
  </_>
  <_>
   <rect>5 8 2 1</rect>
  </_>
  <_>
   <rect>5 9 1 1</rect>
  </_>
  <_>
   <rect>5 9 2 1</rect>
  </_>
  <_>
   <rect>5 9 3 4</rect>
  </_>
  <_>
   <rect>5 10 1 1</rect>
  </_>
  <_>
   <rect>5 10 2 2</rect>
  </_>
  <_>
   <rect>5 10 3 2</rect>
  </_>
  <_>
   <rect>5 10 3 3</rect>
  </_>
  <_>
   <rect>5 11 1 1</rect>
  </_>
  <_>
   <rect>5 11 2 2</rect>
  </_>
  <_>
   <rect>5 11 3 2</rect>
  </_>
  <_>
   <rect>5 11 4 3</rect>
  </_>
  <_>
   <rect>5 12 1 1</rect>
  </_>
  <_>
   <rect>5 12 2 2</rect>
  </_>
  <_>
   <rect>5 12 3 2</rect>
  </_>
  <_>
   <rect>5 12 3 3</rect>
  </_>
  <_>
   <rect>5 12 3 4</rect>
  </_>
  <_>
   <rect>5 12 5 4</rect>
  </_>
  <_>
   <rect>5 13 1 1</rect>
  </_>
  <_>
   <rect>5 13 2 1</rect>
  </_>
  <_>
   <rect>5 14 1 1</rect>
  </_>
  <_>
   <rect>5 14 2 1</rect>
  </_>
  <_>
   <rect>5 14 2 2</rect>
  </_>
  <_>
   <rect>5 14 5 1</rect>
  </_>
  <_>
   <rect>5 15 1 1</rect>
  </_>
  <_>
   <rect>5 15 2 1</rect>
  </_>
  <_>
   <rect>5 15 2 3</rect>
  </_>
  <_>
   <rect>5 15 3 3</rect>
  </_>
  <_>
   <rect>5 15 4 3</rect>
  </_>
  <_>
   <rect>5 17 4 1</rect>
  </_>
  <_>
   <rect>5 18 1 1</rect>
  </_>
  <_>
   <rect>5 18 3 2</rect>
  </_>
  <_>
   <rect>5 21 1 1</rect>
  </_>
  <_>
   <rect>5 21 2 1</rect>
  </_>
  <_>
   <rect>6 0 2 1</rect>
  </_>
  <_>
   <rect>6 0 2 2</rect>
  </_>
  <_>
   <rect>6 0 2 3</rect>
  </_>
  <_>
   <rect>6 0 3 2</rect>
  </_>
  <_>
   <rect>6 0 3 6</rect>
  </_>
  <_>
   <rect>6 0 4 6</rect>
  </_>
  <_>
   <rect>6 0 6 7</rect>
  </_>
  <_>
   <rect>6 1 2 4</rect>
  </_>
  <_>
   <rect>6 1 3 4</rect>
  </_>
  <_>
   <rect>6 3 2 5</rect>
  </_>
  <_>
   <rect>6 3 3 7</rect>
  </_>
  <_>
   <rect>6 3 4 4</rect>
  </_>
  <_>
   <rect>6 3 6 6</rect>
  </_>
  <_>
   <rect>6 3 6 7</rect>
  </_>
  <_>
   <rect>6 4 1 1</rect>
  </_>
  <_>
   <rect>6 4 2 1</rect>
  </_>
  <_>
   <rect>6 4 2 2</rect>
  </_>
  <_>
   <rect>6 4 2 5</rect>
  </_>
  <_>
   <rect>6 4 3 1</rect>
  </_>
  <_>
   <rect>6 4 5 4</rect>
  </_>
  <_>
   <rect>6 4 6 5</rect>
  </_>
  <_>
   <rect>6 5 1 1</rect>
  </_>
  <_>
   <rect>6 5 2 1</rect>
  </_>
  <_>
   <rect>6 5 3 2</rect>
  </_>
  <_>
   <rect>6 5 3 4</rect>
  </_>
  <_>
   <rect>6 5 3 5</rect>
  </_>
  <_>
   <rect>6 5 4 4</rect>
  </_>
  <_>
   <rect>6 6 1 1</rect>
  </_>
  <_>
   <rect>6 6 2 1</rect>
  </_>
  <_>
   <rect>6 6 3 1</rect>
  </_>
  <_>
   <rect>6 6 3 2</rect>
  </_>
  <_>
   <rect>6 6 3 6</rect>
  </_>
  <_>
   <rect>6 7 1 1</rect>
  </_>
  <_>
   <rect>6 7 2 1</rect>
  </_>
  <_>
   <rect>6 7 3 1</rect>
  </_>
  <_>
   <rect>6 7 4 4</rect>
  </_>
  <_>
   <rect>6 7 5 1</rect>
  </_>
  <_>
   <rect>6 8 1 1</rect>
  </_>
  <_>
   <rect>6 8 2 1</rect>
  </_>
  <_>
   <rect>6 8 3 1</rect>
  </_>
  <_>
   <rect>6 8 3 5</rect>
  </_>
  <_>
   <rect>6 9 1 1</rect>
  </_>
  <_>
   <rect>6 9 2 1</rect>
  </_>
  <_>
   <rect>6 9 3 5</rect>
  </_>
  <_>
   <rect>6 9 4 1</rect>
  </_>
  <_>
   <rect>6 10 1 1</rect>
  </_>
  <_>
   <rect>6 10 2 1</rect>
  </_>
  <_>
   <rect>6 10 2 4</rect>
  </_>
  <_>
   <rect>6 10 3 3</rect>
  </_>
  <_>
   <rect>6 10 4 4</rect>
  </_>
  <_>
   <rect>6 11 1 1</rect>
  </_>
  <_>
   <rect>6 11 2 1</rect>
  </_>
  <_>
   <rect>6 11 2 2</rect>
  </_>
  <_>
   <rect>6 11 4 4</rect>
  </_>
  <_>
   <rect>6 12 1 1</rect>
  </_>
  <_>
   <rect>6 12 2 1</rect>
  </_>
  <_>
   <rect>6 12 2 2</rect>
  </_>
  <_>
   <rect>6 12 3 1</rect>
  </_>
  <_>
   <rect>6 12 4 2</rect>
  </_>
  <_>
   <rect>6 13 1 1</rect>
  </_>
  <_>
   <rect>6 13 2 1</rect>
  </_>
  <_>
   <rect>6 13 3 1</rect>
  </_>
  <_>
   <rect>6 14 1 1</rect>
  </_>
  <_>
   <rect>6 14 2 1</rect>
  </_>
  <_>
   <rect>6 15 1 1</rect>
  </_>
  <_>
   <rect>6 15 2 1</rect>
  </_>
  <_>
   <rect>6 15 3 2</rect>
  </_>
  <_>
   <rect>6 15 4 3</rect>
  </_>
  <_>
   <rect>6 15 5 3</rect>
  </_>
  <_>
   <rect>6 15 6 3</rect>
  </_>
  <_>
   <rect>6 16 2 1</rect>
  </_>
  <_>
   <rect>6 16 4 1</rect>
  </_>
  <_>
   <rect>6 17 2 1</rect>
  </_>
  <_>
   <rect>6 18 4 1</rect>
  </_>
  <_>
   <rect>6 18 6 2</rect>
  </_>
  <_>
   <rect>6 19 1 1</rect>
  </_>
  <_>
   <rect>6 19 2 1</rect>
  </_>
  <_>
   <rect>6 20 1 1</rect>
  </_>
  <_>
   <rect>6 21 1 1</rect>
  </_>
  <_>
   <rect>6 21 2 1</rect>
  </_>
  <_>
   <rect>7 0 2 1</rect>
  </_>
  <_>
   <rect>7 0 3 2</rect>
  </_>
  <_>
   <rect>7 0 3 3</rect>
  </_>
  <_>
   <rect>7 0 5 8</rect>
  </_>
  <_>
   <rect>7 1 2 1</rect>
  </_>
  <_>
   <rect>7 1 2 6</rect>
  </_>
  <_>
   <rect>7 1 3 1</rect>
  </_>
  <_>
   <rect>7 1 5 4</rect>
  </_>
  <_>
   <rect>7 2 2 1</rect>
  </_>
  <_>
   <rect>7 2 3 3</rect>
  </_>
  <_>
   <rect>7 2 3 5</rect>
  </_>
  <_>
   <rect>7 2 4 6</rect>
  </_>
  <_>
   <rect>7 3 2 1</rect>
  </_>
  <_>
   <rect>7 3 3 3</rect>
  </_>
  <_>
   <rect>7 3 3 7</rect>
  </_>
  <_>
   <rect>7 3 4 7</rect>
  </_>
  <_>
   <rect>7 4 1 1</rect>
  </_>
  <_>
   <rect>7 4 2 1</rect>
  </_>
  <_>
   <rect>7 5 1 1</rect>
  </_>
  <_>
   <rect>7 5 2 1</rect>
  </_>
  <_>
   <rect>7 5 2 3</rect>
  </_>
  <_>
   <rect>7 5 2 5</rect>
  </_>
  <_>
   <rect>7 5 3 2</rect>
  </_>
  <_>
   <rect>7 6 1 1</rect>
  </_>
  <_>
   <rect>7 6 2 1</rect>
  </_>
  <_>
   <rect>7 6 3 2</rect>
  </_>
  <_>
   <rect>7 7 2 1</rect>
  </_>
  <_>
   <rect>7 7 3 1</rect>
  </_>
  <_>
   <rect>7 8 1 1</rect>
  </_>
  <_>
   <rect>7 8 2 1</rect>
  </_>
  <_>
   <rect>7 9 1 1</rect>
  </_>
  <_>
   <rect>7 9 2 1</rect>
  </_>
  <_>
   <rect>7 9 2 2</rect>
  </_>
  <_>
   <rect>7 9 4 5</rect>
  </_>
  <_>
   <rect>7 10 1 1</rect>
  </_>
  <_>
   <rect>7 10 2 2</rect>
  </_>
  <_>
   <rect>7 10 4 3</rect>
  </_>
  <_>
   <rect>7 11 1 1</rect>
  </_>
  <_>
   <rect>7 11 1 2</rect>
  </_>
  <_>
   <rect>7 11 2 1</rect>
  </_>
  <_>
   <rect>7 11 2 2</rect>
  </_>
  <_>
   <rect>7 12 1 1</rect>
  </_>
  <_>
   <rect>7 12 1 2</rect>
  </_>
  <_>
   <rect>7 12 2 1</rect>
  </_>
  <_>
   <rect>7 12 2 2</rect>
  </_>
  <_>
   <rect>7 13 1 1</rect>
  </_>
  <_>
   <rect>7 13 4 2</rect>
  </_>
  <_>
   <rect>7 14 1 1</rect>
  </_>
  <_>
   <rect>7 14 2 1</rect>
  </_>
  <_>
   <rect>7 14 3 2</rect>
  </_>
  <_>
   <rect>7 15 2 1</rect>
  </_>
  <_>
   <rect>7 15 3 1</rect>
  </_>
  <_>
   <rect>7 16 2 2</rect>
  </_>
  <_>
   <rect>7 16 4 2</rect>
  </_>
  <_>
   <rect>7 16 5 2</rect>
  </_>
  <_>
   <rect>7 17 2 1</rect>
  </_>
  <_>
   <rect>7 17 3 1</rect>
  </_>
  <_>
   <rect>7 17 4 2</rect>
  </_>
  <_>
   <rect>7 18 1 1</rect>
  </_>
  <_>
   <rect>7 18 2 1</rect>
  </_>
  <_>
   <rect>7 18 4 1</rect>
  </_>
  <_>
   <rect>7 19 1 1</rect>
  </_>
  <_>
   <rect>7 19 2 1</rect>
  </_>
  <_>
   <rect>7 20 1 1</rect>
  </_>
  <_>
   <rect>7 20 2 1</rect>
  </_>
  <_>
   <rect>7 21 1 1</rect>
  </_>
  <_>
   <rect>8 0 2 1</rect>
  </_>
  <_>
   <rect>8 0 3 1</rect>
  </_>
  <_>
   <rect>8 0 3 2</rect>
  </_>
  <_>
   <rect>8 1 4 3</rect>
  </_>
  <_>
   <rect>8 2 2 1</rect>
  </_>
  <_>
   <rect>8 2 3 3</rect>
  </_>
  <_>
   <rect>8 3 2 1</rect>
  </_>
  <_>
   <rect>8 3 3 3</rect>
  </_>
  <_>
   <rect>8 3 4 6</rect>
  </_>
  <_>
   <rect>8 4 1 3</rect>
  </_>
  <_>
   <rect>8 4 2 1</rect>
  </_>
  <_>
   <rect>8 5 1 1</rect>
  </_>
  <_>
   <rect>8 5 2 1</rect>
  </_>
  <_>
   <rect>8 5 3 2</rect>
  </_>
  <_>
   <rect>8 6 1 1</rect>
  </_>
  <_>
   <rect>8 6 2 1</rect>
  </_>
  <_>
   <rect>8 6 2 2</rect>
  </_>
  <_>
   <rect>8 6 3 1</rect>
  </_>
  <_>
   <rect>8 6 3 2</rect>
  </_>
  <_>
   <rect>8 7 1 1</rect>
  </_>
  <_>
   <rect>8 7 2 1</rect>
  </_>
  <_>
   <rect>8 8 1 1</rect>
  </_>
  <_>
   <rect>8 8 4 5</rect>
  </_>
  <_>
   <rect>8 9 2 1</rect>
  </_>
  <_>
   <rect>8 10 1 1</rect>
  </_>
  <_>
   <rect>8 10 2 1</rect>
  </_>
  <_>
   <rect>8 10 2 2</rect>
  </_>
  <_>
   <rect>8 10 2 4</rect>
  </_>
  <_>
   <rect>8 10 3 1</rect>
  </_>
  <_>
   <rect>8 11 1 1</rect>
  </_>
  <_>
   <rect>8 11 2 1</rect>
  </_>
  <_>
   <rect>8 11 2 2</rect>
  </_>
  <_>
   <rect>8 12 1 1</rect>
  </_>
  <_>
   <rect>8 12 2 1</rect>
  </_>
  <_>
   <rect>8 12 2 2</rect>
  </_>
  <_>
   <rect>8 13 1 1</rect>
  </_>
  <_>
   <rect>8 13 2 1</rect>
  </_>
  <_>
   <rect>8 13 2 2</rect>
  </_>
  <_>
   <rect>8 13 3 1</rect>
  </_>
  <_>
   <rect>8 13 3 2</rect>
  </_>
  <_>
   <rect>8 14 1 1</rect>
  </_>
  <_>
   <rect>8 14 2 1</rect>
  </_>
  <_>
   <rect>8 15 1 1</rect>
  </_>
  <_>
   <rect>8 15 2 1</rect>
  </_>
  <_>
   <rect>8 16 1 1</rect>
  </_>
  <_>
   <rect>8 16 2 1</rect>
  </_>
  <_>
   <rect>8 17 1 1</rect>
  </_>
  <_>
   <rect>8 17 3 1</rect>
  </_>
  <_>
   <rect>8 18 1 1</rect>
  </_>
  <_>
   <rect>8 18 2 1</rect>
  </_>
  <_>
   <rect>8 19 1 1</rect>
  </_>
  <_>
   <rect>8 19 2 1</rect>
  </_>
  <_>
   <rect>8 20 1 1</rect>
  </_>
  <_>
   <rect>8 21 1 1</rect>
  </_>
  <_>
   <rect>8 21 2 1</rect>
  </_>
  <_>
   <rect>9 0 2 1</rect>
  </_>
  <_>
   <rect>9 0 2 6</rect>
  </_>
  <_>
   <rect>9 0 3 2</rect>
  </_>
  <_>
   <rect>9 0 3 6</rect>
  </_>
  <_>
   <rect>9 0 5 8</rect>
  </_>
  <_>
   <rect>9 1 5 2</rect>
  </_>
  <_>
   <rect>9 2 2 1</rect>
  </_>
  <_>
   <rect>9 2 2 7</rect>
  </_>
  <_>
   <rect>9 2 3 3</rect>
  </_>
  <_>
   <rect>9 2 3 4</rect>
  </_>
  <_>
   <rect>9 3 2 1</rect>
  </_>
  <_>
   <rect>9 3 2 2</rect>
  </_>
  <_>
   <rect>9 3 3 7</rect>
  </_>
  <_>
   <rect>9 4 1 1</rect>
  </_>
  <_>
   <rect>9 4 1 2</rect>
  </_>
  <_>
   <rect>9 4 2 1</rect>
  </_>
  <_>
   <rect>9 4 2 3</rect>
  </_>
  <_>
   <rect>9 4 3 3</rect>
  </_>
  <_>
   <rect>9 5 1 1</rect>
  </_>
  <_>
   <rect>9 5 1 2</rect>
  </_>
  <_>
   <rect>9 5 2 1</rect>
  </_>
  <_>
   <rect>9 5 2 3</rect>
  </_>
  <_>
   <rect>9 5 3 1</rect>
  </_>
  <_>
   <rect>9 5 3 4</rect>
  </_>
  <_>
   <rect>9 5 3 5</rect>
  </_>
  <_>
   <rect>9 6 1 1</rect>
  </_>
  <_>
   <rect>9 6 2 1</rect>
  </_>
  <_>
   <rect>9 7 2 1</rect>
  </_>
  <_>
   <rect>9 7 2 3</rect>
  </_>
  <_>
   <rect>9 7 3 1</rect>
  </_>
  <_>
   <rect>9 8 2 1</rect>
  </_>
  <_>
   <rect>9 8 2 2</rect>
  </_>
  <_>
   <rect>9 8 2 5</rect>
  </_>
  <_>
   <rect>9 8 3 1</rect>
  </_>
  <_>
   <rect>9 8 3 5</rect>
  </_>
  <_>
   <rect>9 9 2 1</rect>
  </_>
  <_>
   <rect>9 9 2 2</rect>
  </_>
  <_>
   <rect>9 9 3 5</rect>
  </_>
  <_>
   <rect>9 9 5 5</rect>
  </_>
  <_>
   <rect>9 10 1 1</rect>
  </_>
  <_>
   <rect>9 10 1 2</rect>
  </_>
  <_>
   <rect>9 10 2 2</rect>
  </_>
  <_>
   <rect>9 10 3 2</rect>
  </_>
  <_>
   <rect>9 10 3 3</rect>
  </_>
  <_>
   <rect>9 11 1 1</rect>
  </_>
  <_>
   <rect>9 12 1 1</rect>
  </_>
  <_>
   <rect>9 12 2 2</rect>
  </_>
  <_>
   <rect>9 12 3 1</rect>
  </_>
  <_>
   <rect>9 12 3 2</rect>
  </_>
  <_>
   <rect>9 12 3 3</rect>
  </_>
  <_>
   <rect>9 12 3 4</rect>
  </_>
  <_>
   <rect>9 12 4 4</rect>
  </_>
  <_>
   <rect>9 13 1 1</rect>
  </_>
  <_>
   <rect>9 13 2 2</rect>
  </_>
  <_>
   <rect>9 13 4 2</rect>
  </_>
  <_>
   <rect>9 13 5 3</rect>
  </_>
  <_>
   <rect>9 14 1 1</rect>
  </_>
  <_>
   <rect>9 14 2 1</rect>
  </_>
  <_>
   <rect>9 14 3 2</rect>
  </_>
  <_>
   <rect>9 15 1 1</rect>
  </_>
  <_>
   <rect>9 15 2 1</rect>
  </_>
  <_>
   <rect>9 15 2 2</rect>
  </_>
  <_>
   <rect>9 15 3 3</rect>
  </_>
  <_>
   <rect>9 16 1 1</rect>
  </_>
  <_>
   <rect>9 16 2 2</rect>
  </_>
  <_>
   <rect>9 16 5 2</rect>
  </_>
  <_>
   <rect>9 17 1 1</rect>
  </_>
  <_>
   <rect>9 17 2 2</rect>
  </_>
  <_>
   <rect>9 17 5 2</rect>
  </_>
  <_>
   <rect>9 18 1 1</rect>
  </_>
  <_>
   <rect>9 18 3 1</rect>
  </_>
  <_>
   <rect>9 19 1 1</rect>
  </_>
  <_>
   <rect>9 19 2 1</rect>
  </_>
  <_>
   <rect>9 20 1 1</rect>
  </_>
  <_>
   <rect>9 20 2 1</rect>
  </_>
  <_>
   <rect>9 21 1 1</rect>
  </_>
  <_>
   <rect>9 21 2 1</rect>
  </_>
  <_>
   <rect>10 0 2 1</rect>
  </_>
  <_>
   <rect>10 0 3 1</rect>
  </_>
  <_>
   <rect>10 0 3 6</rect>
  </_>
  <_>
   <rect>10 1 2 1</rect>
  </_>
  <_>
   <rect>10 1 3 4</rect>
  </_>
  <_>
   <rect>10 2 1 3</rect>
  </_>
  <_>
   <rect>10 3 2 1</rect>
  </_>
  <_>
   <rect>10 4 2 1</rect>
  </_>
  <_>
   <rect>10 4 3 4</rect>
  </_>
  <_>
   <rect>10 5 1 1</rect>
  </_>
  <_>
   <rect>10 5 1 2</rect>
  </_>
  <_>
   <rect>10 5 2 1</rect>
  </_>
  <_>
   <rect>10 5 2 3</rect>
  </_>
  <_>
   <rect>10 5 4 1</rect>
  </_>
  <_>
   <rect>10 6 1 1</rect>
  </_>
  <_>
   <rect>10 6 2 1</rect>
  </_>
  <_>
   <rect>10 6 2 2</rect>
  </_>
  <_>
   <rect>10 6 3 6</rect>
  </_>
  <_>
   <rect>10 7 1 1</rect>
  </_>
  <_>
   <rect>10 7 2 1</rect>
  </_>
  <_>
   <rect>10 7 2 5</rect>
  </_>
  <_>
   <rect>10 8 1 1</rect>
  </_>
  <_>
   <rect>10 8 2 1</rect>
  </_>
  <_>
   <rect>10 9 1 1</rect>
  </_>
  <_>
   <rect>10 9 1 2</rect>
  </_>
  <_>
   <rect>10 9 2 1</rect>
  </_>
  <_>
   <rect>10 9 2 2</rect>
  </_>
  <_>
   <rect>10 9 3 4</rect>
  </_>
  <_>
   <rect>10 9 3 5</rect>
  </_>
  <_>
   <rect>10 10 1 1</rect>
  </_>
  <_>
   <rect>10 10 2 2</rect>
  </_>
  <_>
   <rect>10 10 3 2</rect>
  </_>
  <_>
   <rect>10 11 1 1</rect>
  </_>
  <_>
   <rect>10 11 2 2</rect>
  </_>
  <_>
   <rect>10 11 4 3</rect>
  </_>
  <_>
   <rect>10 12 2 1</rect>
  </_>
  <_>
   <rect>10 12 2 2</rect>
  </_>
  <_>
   <rect>10 12 3 2</rect>
  </_>
  <_>
   <rect>10 13 1 1</rect>
  </_>
  <_>
   <rect>10 13 2 1</rect>
  </_>
  <_>
   <rect>10 13 3 1</rect>
  </_>
  <_>
   <rect>10 14 1 1</rect>
  </_>
  <_>
   <rect>10 14 1 2</rect>
  </_>
  <_>
   <rect>10 14 2 1</rect>
  </_>
  <_>
   <rect>10 15 1 1</rect>
  </_>
  <_>
   <rect>10 15 2 1</rect>
  </_>
  <_>
   <rect>10 15 2 2</rect>
  </_>
  <_>
   <rect>10 15 2 3</rect>
  </_>
  <_>
   <rect>10 16 1 1</rect>
  </_>
  <_>
   <rect>10 16 2 1</rect>
  </_>
  <_>
   <rect>10 17 1 1</rect>
  </_>
  <_>
   <rect>10 17 2 1</rect>
  </_>
  <_>
   <rect>10 17 2 2</rect>
  </_>
  <_>
   <rect>10 17 3 2</rect>
  </_>
  <_>
   <rect>10 18 1 1</rect>
  </_>
  <_>
   <rect>10 18 2 1</rect>
  </_>
  <_>
   <rect>10 19 1 1</rect>
  </_>
  <_>
   <rect>10 19 2 1</rect>
  </_>
  <_>
   <rect>10 20 1 1</rect>
  </_>
  <_>
   <rect>10 20 2 1</rect>
  </_>
  <_>
   <rect>10 21 2 1</rect>
  </_>
  <_>
   <rect>11 0 1 4</rect>
  </_>
  <_>
   <rect>11 0 2 4</rect>
  </_>
  <_>
   <rect>11 0 3 2</rect>
  </_>
  <_>
   <rect>11 1 2 1</rect>
  </_>
  <_>
   <rect>11 2 2 1</rect>
  </_>
  <_>
   <rect>11 3 1 3</rect>
  </_>
  <_>
   <rect>11 3 2 1</rect>
  </_>
  <_>
   <rect>11 4 1 1</rect>
  </_>
  <_>
   <rect>11 4 1 2</rect>
  </_>
  <_>
   <rect>11 4 2 1</rect>
  </_>
  <_>
   <rect>11 4 2 3</rect>
  </_>
  <_>
   <rect>11 4 4 1</rect>
  </_>
  <_>
   <rect>11 5 1 1</rect>
  </_>
  <_>
   <rect>11 5 1 2</rect>
  </_>
  <_>
   <rect>11 5 2 1</rect>
  </_>
  <_>
   <rect>11 5 4 1</rect>
  </_>
  <_>
   <rect>11 5 4 4</rect>
  </_>
  <_>
   <rect>11 6 1 1</rect>
  </_>
  <_>
   <rect>11 6 1 2</rect>
  </_>
  <_>
   <rect>11 6 2 1</rect>
  </_>
  <_>
   <rect>11 6 2 2</rect>
  </_>
  <_>
   <rect>11 6 4 1</rect>
  </_>
  <_>
   <rect>11 7 1 1</rect>
  </_>
  <_>
   <rect>11 7 2 1</rect>
  </_>
  <_>
   <rect>11 7 2 2</rect>
  </_>
  <_>
   <rect>11 8 2 1</rect>
  </_>
  <_>
   <rect>11 9 1 2</rect>
  </_>
  <_>
   <rect>11 9 2 1</rect>
  </_>
  <_>
   <rect>11 9 2 2</rect>
  </_>
  <_>
   <rect>11 9 3 2</rect>
  </_>
  <_>
   <rect>11 9 3 3</rect>
  </_>
  <_>
   <rect>11 9 3 5</rect>
  </_>
  <_>
   <rect>11 10 1 1</rect>
  </_>
  <_>
   <rect>11 10 2 1</rect>
  </_>
  <_>
   <rect>11 10 2 2</rect>
  </_>
  <_>
   <rect>11 11 1 1</rect>
  </_>
  <_>
   <rect>11 11 2 2</rect>
  </_>
  <_>
   <rect>11 11 3 3</rect>
  </_>
  <_>
   <rect>11 12 2 1</rect>
  </_>
  <_>
   <rect>11 13 1 1</rect>
  </_>
  <_>
   <rect>11 13 2 1</rect>
  </_>
  <_>
   <rect>11 13 3 1</rect>
  </_>
  <_>
   <rect>11 14 1 1</rect>
  </_>
  <_>
   <rect>11 14 2 1</rect>
  </_>
  <_>
   <rect>11 14 3 1</rect>
  </_>
  <_>
   <rect>11 15 1 1</rect>
  </_>
  <_>
   <rect>11 15 2 1</rect>
  </_>
  <_>
   <rect>11 15 2 2</rect>
  </_>
  <_>
   <rect>11 15 4 1</rect>
  </_>
  <_>
   <rect>11 16 1 1</rect>
  </_>
  <_>
   <rect>11 17 1 1</rect>
  </_>
  <_>
   <rect>11 17 3 1</rect>
  </_>
  <_>
   <rect>11 18 1 1</rect>
  </_>
  <_>
   <rect>11 18 2 1</rect>
  </_>
  <_>
   <rect>11 18 2 2</rect>
  </_>
  <_>
   <rect>11 18 3 1</rect>
  </_>
  <_>
   <rect>11 19 1 1</rect>
  </_>
  <_>
   <rect>11 19 2 1</rect>
  </_>
  <_>
   <rect>11 20 1 1</rect>
  </_>
  <_>
   <rect>11 20 2 1</rect>
  </_>
  <_>
   <rect>11 21 1 1</rect>
  </_>
  <_>
   <rect>12 0 2 1</rect>
  </_>
  <_>
   <rect>12 0 2 3</rect>
  </_>
  <_>
   <rect>12 0 2 4</rect>
  </_>
  <_>
   <rect>12 0 3 6</rect>
  </_>
  <_>
   <rect>12 0 4 4</rect>
  </_>
  <_>
   <rect>12 0 4 7</rect>
  </_>
  <_>
   <rect>12 0 4 8</rect>
  </_>
  <_>
   <rect>12 1 2 1</rect>
  </_>
  <_>
   <rect>12 1 2 2</rect>
  </_>
  <_>
   <rect>12 1 3 6</rect>
  </_>
  <_>
   <rect>12 1 4 6</rect>
  </_>
  <_>
   <rect>12 3 2 4</rect>
  </_>
  <_>
   <rect>12 3 3 1</rect>
  </_>
  <_>
   <rect>12 3 4 7</rect>
  </_>
  <_>
   <rect>12 4 1 1</rect>
  </_>
  <_>
   <rect>12 4 1 2</rect>
  </_>
  <_>
   <rect>12 4 3 1</rect>
  </_>
  <_>
   <rect>12 5 1 1</rect>
  </_>
  <_>
   <rect>12 5 1 2</rect>
  </_>
  <_>
   <rect>12 6 1 1</rect>
  </_>
  <_>
   <rect>12 6 2 1</rect>
  </_>
  <_>
   <rect>12 6 3 4</rect>
  </_>
  <_>
   <rect>12 6 4 6</rect>
  </_>
  <_>
   <rect>12 7 2 1</rect>
  </_>
  <_>
   <rect>12 7 3 4</rect>
  </_>
  <_>
   <rect>12 8 2 1</rect>
  </_>
  <_>
   <rect>12 8 2 2</rect>
  </_>
  <_>
   <rect>12 9 2 1</rect>
  </_>
  <_>
   <rect>12 9 3 4</rect>
  </_>
  <_>
   <rect>12 10 1 1</rect>
  </_>
  <_>
   <rect>12 10 2 2</rect>
  </_>
  <_>
   <rect>12 11 1 1</rect>
  </_>
  <_>
   <rect>12 11 2 1</rect>
  </_>
  <_>
   <rect>12 11 2 2</rect>
  </_>
  <_>
   <rect>12 12 1 1</rect>
  </_>
  <_>
   <rect>12 12 2 1</rect>
  </_>
  <_>
   <rect>12 12 2 2</rect>
  </_>
  <_>
   <rect>12 13 1 1</rect>
  </_>
  <_>
   <rect>12 13 2 1</rect>
  </_>
  <_>
   <rect>12 13 2 2</rect>
  </_>
  <_>
   <rect>12 14 1 1</rect>
  </_>
  <_>
   <rect>12 14 2 1</rect>
  </_>
  <_>
   <rect>12 14 4 1</rect>
  </_>
  <_>
   <rect>12 15 1 1</rect>
  </_>
  <_>
   <rect>12 15 2 1</rect>
  </_>
  <_>
   <rect>12 15 2 3</rect>
  </_>
  <_>
   <rect>12 15 4 2</rect>
  </_>
  <_>
   <rect>12 16 1 1</rect>
  </_>
  <_>
   <rect>12 17 1 1</rect>
  </_>
  <_>
   <rect>12 17 2 1</rect>
  </_>
  <_>
   <rect>12 17 3 1</rect>
  </_>
  <_>
   <rect>12 17 4 1</rect>
  </_>
  <_>
   <rect>12 18 1 1</rect>
  </_>
  <_>
   <rect>12 18 2 2</rect>
  </_>
  <_>
   <rect>12 18 3 2</rect>
  </_>
  <_>
   <rect>12 18 4 1</rect>
  </_>
  <_>
   <rect>12 18 4 2</rect>
  </_>
  <_>
   <rect>12 19 1 1</rect>
  </_>
  <_>
   <rect>12 20 1 1</rect>
  </_>
  <_>
   <rect>12 20 2 1</rect>
  </_>
  <_>
   <rect>12 21 1 1</rect>
  </_>
  <_>
   <rect>12 21 2 1</rect>
  </_>
  <_>
   <rect>13 0 2 2</rect>
  </_>
  <_>
   <rect>13 0 2 3</rect>
  </_>
  <_>
   <rect>13 0 3 3</rect>
  </_>
  <_>
   <rect>13 0 3 4</rect>
  </_>
  <_>
   <rect>13 1 2 4</rect>
  </_>
  <_>
   <rect>13 2 2 1</rect>
  </_>
  <_>
   <rect>13 3 1 3</rect>
  </_>
  <_>
   <rect>13 3 2 1</rect>
  </_>
  <_>
   <rect>13 4 1 1</rect>
  </_>
  <_>
   <rect>13 4 3 3</rect>
  </_>
  <_>
   <rect>13 5 1 1</rect>
  </_>
  <_>
   <rect>13 5 2 4</rect>
  </_>
  <_>
   <rect>13 6 1 1</rect>
  </_>
  <_>
   <rect>13 6 1 2</rect>
  </_>
  <_>
   <rect>13 6 2 1</rect>
  </_>
  <_>
   <rect>13 6 2 4</rect>
  </_>
  <_>
   <rect>13 7 1 1</rect>
  </_>
  <_>
   <rect>13 7 2 1</rect>
  </_>
  <_>
   <rect>13 8 2 1</rect>
  </_>
  <_>
   <rect>13 9 2 1</rect>
  </_>
  <_>
   <rect>13 9 2 4</rect>
  </_>
  <_>
   <rect>13 9 3 5</rect>
  </_>
  <_>
   <rect>13 10 1 1</rect>
  </_>
  <_>
   <rect>13 10 2 2</rect>
  </_>
  <_>
   <rect>13 11 1 1</rect>
  </_>
  <_>
   <rect>13 11 1 2</rect>
  </_>
  <_>
   <rect>13 11 2 1</rect>
  </_>
  <_>
   <rect>13 11 2 2</rect>
  </_>
  <_>
   <rect>13 12 1 1</rect>
  </_>
  <_>
   <rect>13 12 2 1</rect>
  </_>
  <_>
   <rect>13 12 2 2</rect>
  </_>
  <_>
   <rect>13 13 1 1</rect>
  </_>
  <_>
   <rect>13 14 2 2</rect>
  </_>
  <_>
   <rect>13 15 1 1</rect>
  </_>
  <_>
   <rect>13 15 2 1</rect>
  </_>
  <_>
   <rect>13 16 2 1</rect>
  </_>
  <_>
   <rect>13 16 3 1</rect>
  </_>
  <_>
   <rect>13 17 1 1</rect>
  </_>
  <_>
   <rect>13 18 1 1</rect>
  </_>
  <_>
   <rect>13 18 2 1</rect>
  </_>
  <_>
   <rect>13 19 1 1</rect>
  </_>
  <_>
   <rect>13 19 2 1</rect>
  </_>
  <_>
   <rect>13 20 1 1</rect>
  </_>
  <_>
   <rect>13 21 1 1</rect>
  </_>
  <_>
   <rect>13 21 2 1</rect>
  </_>
  <_>
   <rect>14 0 2 1</rect>
  </_>
  <_>
   <rect>14 0 2 2</rect>
  </_>
  <_>
   <rect>14 0 3 5</rect>
  </_>
  <_>
   <rect>14 0 3 7</rect>
  </_>
  <_>
   <rect>14 1 2 1</rect>
  </_>
  <_>
   <rect>14 2 2 1</rect>
  </_>
  <_>
   <rect>14 4 1 1</rect>
  </_>
  <_>
   <rect>14 4 2 4</rect>
  </_>
  <_>
   <rect>14 5 1 1</rect>
  </_>
  <_>
   <rect>14 5 3 1</rect>
  </_>
  <_>
   <rect>14 6 1 1</rect>
  </_>
  <_>
   <rect>14 6 2 1</rect>
  </_>
  <_>
   <rect>14 7 1 1</rect>
  </_>
  <_>
   <rect>14 7 2 1</rect>
  </_>
  <_>
   <rect>14 7 3 5</rect>
  </_>
  <_>
   <rect>14 8 1 1</rect>
  </_>
  <_>
   <rect>14 9 1 1</rect>
  </_>
  <_>
   <rect>14 10 1 1</rect>
  </_>
  <_>
   <rect>14 11 1 1</rect>
  </_>
  <_>
   <rect>14 11 1 2</rect>
  </_>
  <_>
   <rect>14 12 1 1</rect>
  </_>
  <_>
   <rect>14 12 2 2</rect>
  </_>
  <_>
   <rect>14 13 1 1</rect>
  </_>
  <_>
   <rect>14 14 1 1</rect>
  </_>
  <_>
   <rect>14 15 2 3</rect>
  </_>
  <_>
   <rect>14 15 3 3</rect>
  </_>
  <_>
   <rect>14 17 1 1</rect>
  </_>
  <_>
   <rect>14 17 2 1</rect>
  </_>
  <_>
   <rect>14 18 1 1</rect>
  </_>
  <_>
   <rect>14 19 1 1</rect>
  </_>
  <_>
   <rect>14 19 2 1</rect>
  </_>
  <_>
   <rect>14 20 1 1</rect>
  </_>
  <_>
   <rect>14 21 1 1</rect>
  </_>
  <_>
   <rect>14 21 2 1</rect>
  </_>
  <_>
   <rect>14 21 3 1</rect>
  </_>
  <_>
   <rect>15 0 2 2</rect>
  </_>
  <_>
   <rect>15 0 2 3</rect>
  </_>
  <_>
   <rect>15 0 3 2</rect>
  </_>
  <_>
   <rect>15 0 3 4</rect>
  </_>
  <_>
   <rect>15 1 3 4</rect>
  </_>
  <_>
   <rect>15 3 2 1</rect>
  </_>
  <_>
   <rect>15 4 1 1</rect>
  </_>
  <_>
   <rect>15 5 1 1</rect>
  </_>
  <_>
   <rect>15 6 1 1</rect>
  </_>
  <_>
   <rect>15 6 2 1</rect>
  </_>
  <_>
   <rect>15 6 2 4</rect>
  </_>
  <_>
   <rect>15 7 1 1</rect>
  </_>
  <_>
   <rect>15 8 1 1</rect>
  </_>
  <_>
   <rect>15 8 2 1</rect>
  </_>
  <_>
   <rect>15 9 1 1</rect>
  </_>
  <_>
   <rect>15 10 1 1</rect>
  </_>
  <_>
   <rect>15 11 1 1</rect>
  </_>
  <_>
   <rect>15 12 1 1</rect>
  </_>
  <_>
   <rect>15 12 2 4</rect>
  </_>
  <_>
   <rect>15 12 3 3</rect>
  </_>
  <_>
   <rect>15 12 3 4</rect>
  </_>
  <_>
   <rect>15 13 1 1</rect>
  </_>
  <_>
   <rect>15 13 2 1</rect>
  </_>
  <_>
   <rect>15 14 1 1</rect>
  </_>
  <_>
   <rect>15 15 1 1</rect>
  </_>
  <_>
   <rect>15 15 3 3</rect>
  </_>
  <_>
   <rect>15 16 3 2</rect>
  </_>
  <_>
   <rect>15 17 2 1</rect>
  </_>
  <_>
   <rect>15 18 2 1</rect>
  </_>
  <_>
   <rect>15 18 2 2</rect>
  </_>
  <_>
   <rect>15 18 3 2</rect>
  </_>
  <_>
   <rect>15 19 1 1</rect>
  </_>
  <_>
   <rect>15 21 1 1</rect>
  </_>
  <_>
   <rect>16 0 1 1</rect>
  </_>
  <_>
   <rect>16 4 1 1</rect>
  </_>
  <_>
   <rect>16 4 2 2</rect>
  </_>
  <_>
   <rect>16 5 1 1</rect>
  </_>
  <_>
   <rect>16 6 1 1</rect>
  </_>
  <_>
   <rect>16 7 1 1</rect>
  </_>
  <_>
   <rect>16 7 2 1</rect>
  </_>
  <_>
   <rect>16 7 2 3</rect>
  </_>
  <_>
   <rect>16 8 1 1</rect>
  </_>
  <_>
   <rect>16 9 1 1</rect>
  </_>
  <_>
   <rect>16 10 1 1</rect>
  </_>
  <_>
   <rect>16 11 1 1</rect>
  </_>
  <_>
   <rect>16 11 2 2</rect>
  </_>
  <_>
   <rect>16 12 1 1</rect>
  </_>
  <_>
   <rect>16 13 1 1</rect>
  </_>
  <_>
   <rect>16 14 1 1</rect>
  </_>
  <_>
   <rect>16 14 2 2</rect>
  </_>
  <_>
   <rect>16 15 1 1</rect>
  </_>
  <_>
   <rect>16 18 1 1</rect>
  </_>
  <_>
   <rect>16 18 1 2</rect>
  </_>
  <_>
   <rect>16 20 1 1</rect>
  </_>
  <_>
   <rect>16 21 1 1</rect>
  </_>
  <_>
   <rect>16 21 2 1</rect>
  </_>
  <_>
   <rect>17 0 1 2</rect>
  </_>
  <_>
   <rect>17 0 2 3</rect>
  </_>
  <_>
   <rect>17 2 1 1</rect>
  </_>
  <_>
   <rect>17 4 1 1</rect>
  </_>
  <_>
   <rect>17 5 1 1</rect>
  </_>
  <_>
   <rect>17 6 1 1</rect>
  </_>
  <_>
   <rect>17 6 2 1</rect>
  </_>
  <_>
   <rect>17 7 1 1</rect>
  </_>
  <_>
   <rect>17 7 2 2</rect>
  </_>
  <_>
   <rect>17 8 1 1</rect>
  </_>
  <_>
   <rect>17 9 1 1</rect>
  </_>
  <_>
   <rect>17 9 1 2</rect>
  </_>
  <_>
   <rect>17 9 2 2</rect>
  </_>
  <_>
   <rect>17 9 2 5</rect>
  </_>
  <_>
   <rect>17 10 1 1</rect>
  </_>
  <_>
   <rect>17 11 2 2</rect>
  </_>
  <_>
   <rect>17 12 1 1</rect>
  </_>
  <_>
   <rect>17 12 2 4</rect>
  </_>
  <_>
   <rect>17 13 1 1</rect>
  </_>
  <_>
   <rect>17 13 1 3</rect>
  </_>
  <_>
   <rect>17 14 1 1</rect>
  </_>
  <_>
   <rect>17 15 1 1</rect>
  </_>
  <_>
   <rect>17 15 1 3</rect>
  </_>
  <_>
   <rect>17 15 2 3</rect>
  </_>
  <_>
   <rect>17 18 1 1</rect>
  </_>
  <_>
   <rect>17 21 1 1</rect>
  </_>
  <_>
   <rect>17 21 2 1</rect>
  </_>
  <_>
   <rect>18 0 1 1</rect>
  </_>
  <_>
   <rect>18 0 2 1</rect>
  </_>
  <_>
   <rect>18 0 2 3</rect>
  </_>
  <_>
   <rect>18 0 2 8</rect>
  </_>
  <_>
   <rect>18 1 2 4</rect>
  </_>
  <_>
   <rect>18 2 2 1</rect>
  </_>
  <_>
   <rect>18 3 1 1</rect>
  </_>
  <_>
   <rect>18 3 2 1</rect>
  </_>
  <_>
   <rect>18 3 2 2</rect>
  </_>
  <_>
   <rect>18 3 2 3</rect>
  </_>
  <_>
   <rect>18 3 2 4</rect>
  </_>
  <_>
   <rect>18 4 1 1</rect>
  </_>
  <_>
   <rect>18 4 2 2</rect>
  </_>
  <_>
   <rect>18 4 2 5</rect>
  </_>
  <_>
   <rect>18 5 2 2</rect>
  </_>
  <_>
   <rect>18 5 2 3</rect>
  </_>
  <_>
   <rect>18 6 1 1</rect>
  </_>
  <_>
   <rect>18 6 2 2</rect>
  </_>
  <_>
   <rect>18 6 2 6</rect>
  </_>
  <_>
   <rect>18 7 1 1</rect>
  </_>
  <_>
   <rect>18 7 2 4</rect>
  </_>
  <_>
   <rect>18 8 1 1</rect>
  </_>
  <_>
   <rect>18 8 1 2</rect>
  </_>
  <_>
   <rect>18 8 2 2</rect>
  </_>
  <_>
   <rect>18 9 2 2</rect>
  </_>
  <_>
   <rect>18 10 1 2</rect>
  </_>
  <_>
   <rect>18 10 2 2</rect>
  </_>
  <_>
   <rect>18 12 1 1</rect>
  </_>
  <_>
   <rect>18 12 2 2</rect>
  </_>
  <_>
   <rect>18 12 2 4</rect>
  </_>
  <_>
   <rect>18 13 1 1</rect>
  </_>
  <_>
   <rect>18 13 1 2</rect>
  </_>
  <_>
   <rect>18 13 2 2</rect>
  </_>
  <_>
   <rect>18 17 1 2</rect>
  </_>
  <_>
   <rect>18 18 1 2</rect>
  </_>
  <_>
   <rect>18 18 2 2</rect>
  </_>
  <_>
   <rect>18 21 1 1</rect>
  </_>
  <_>
   <rect>18 21 2 1</rect>
  </_>
  <_>
   <rect>19 0 1 1</rect>
  </_>
  <_>
   <rect>19 6 1 1</rect>
  </_>
  <_>
   <rect>19 7 1 1</rect>
  </_>
  <_>
   <rect>19 7 1 2</rect>
  </_>
  <_>
   <rect>19 8 1 1</rect>
  </_>
  <_>
   <rect>19 12 1 2</rect>
  </_>
  <_>
   <rect>19 15 1 2</rect>
  </_>
  <_>
   <rect>19 15 1 3</rect>
  </_>
  <_>
   <rect>19 19 1 1</rect>
  </_>
  <_>
   <rect>19 21 1 1</rect>
  </_>
  <_>
   <rect>20 1 1 2</rect>
  </_>
  <_>
   <rect>20 5 1 1</rect>
  </_>
  <_>
   <rect>20 6 1 2</rect>
  </_>
  <_>
   <rect>20 11 1 2</rect>
  </_>
  <_>
   <rect>20 13 1 3</rect>
  </_>
  <_>
   <rect>20 15 1 3</rect>
  </_>
  <_>
   <rect>20 21 1 1</rect>
  </_>
  <_>
   <rect>21 0 1 1</rect>
  </_>
  <_>
   <rect>21 0 1 2</rect>
  </_>
  <_>
   <rect>21 1 1 3</rect>
  </_>
  <_>
   <rect>21 2 1 1</rect>
  </_>
  <_>
   <rect>21 3 1 1</rect>
  </_>
  <_>
   <rect>21 3 1 3</rect>
  </_>
  <_>
   <rect>21 3 1 6</rect>
  </_>
  <_>
   <rect>21 4 1 1</rect>
  </_>
  <_>
   <rect>21 4 1 2</rect>
  </_>
  <_>
   <rect>21 5 1 1</rect>
  </_>
  <_>
   <rect>21 6 1 1</rect>
  </_>
  <_>
   <rect>21 6 1 2</rect>
  </_>
  <_>
   <rect>21 6 1 3</rect>
  </_>
  <_>
   <rect>21 7 1 2</rect>
  </_>
  <_>
   <rect>21 7 1 4</rect>
  </_>
  <_>
   <rect>21 8 1 1</rect>
  </_>
  <_>
   <rect>21 8 1 2</rect>
  </_>
  <_>
   <rect>21 9 1 2</rect>
  </_>
  <_>
   <rect>21 10 1 4</rect>
  </_>
  <_>
   <rect>21 11 1 1</rect>
  </_>
  <_>
   <rect>21 12 1 1</rect>
  </_>
  <_>
   <rect>21 12 1 2</rect>
  </_>
  <_>
   <rect>21 13 1 2</rect>
  </_>
  <_>
   <rect>21 15 1 2</rect>
  </_>
  <_>
   <rect>21 15 1 3</rect>
  </_>
  <_>
   <rect>21 16 1 1</rect>
  </_>
  <_>
   <rect>21 17 1 2</rect>
  </_>
  <_>
   <rect>21 18 1 2</rect>
  </_>
  <_>
   <rect>21 19 1 1</rect>
  </_>
  <_>
   <rect>21 21 1 1</rect>
  </_>
 </features>
</cascade>
</opencv_storage>
