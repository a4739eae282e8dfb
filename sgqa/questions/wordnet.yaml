# Derived from WordNet 3.0 by wordnet.py. Change lexicon.yaml, which takes precedence.
#
# This software and database is being provided to you, the LICENSEE, by
# Princeton University under the following license.  By obtaining, using
# and/or copying this software and database, you agree that you have
# read, understood, and will comply with these terms and conditions.:
#
# Permission to use, copy, modify and distribute this software and
# database and its documentation for any purpose and without fee or
# royalty is hereby granted, provided that you agree to comply with
# the following copyright notice and statements, including the disclaimer,
# and that the same appear on ALL copies of the software, database and
# documentation, including modifications that you make for internal
# use or for distribution.
#
# WordNet 3.0 Copyright 2006 by Princeton University.  All rights reserved.
#
# THIS SOFTWARE AND DATABASE IS PROVIDED "AS IS" AND PRINCETON
# UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES, EXPRESS OR
# IMPLIED.  BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON
# UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES OF MERCHANT-
# ABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE
# OF THE LICENSED SOFTWARE, DATABASE OR DOCUMENTATION WILL NOT
# INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR
# OTHER RIGHTS.
#
# The name of Princeton University or Princeton may not be used in
# advertising or publicity pertaining to distribution of the software
# and/or database.  Title to copyright in this software, database and
# any associated documentation shall at all times remain with
# Princeton University and LICENSEE agrees to preserve same.
includes: |
  abalone:ormer abandoned_person:shipwreck_survivor abbot:abbe abdomen:underbelly
  abdominal:external_oblique_muscle,transversus_abdominis_muscle
  abductor_muscle:musculus_abductor_digiti_minimi_manus,musculus_abductor_digiti_minimi_pedis,musculus_abductor_hallucis,musculus_abductor_pollicis
  abortifacient:abortion_pill abrader:abrading_stone,steel_wool_pad
  abrasive:carborundum,steel_wool,emery_cloth,emery_paper absconder:alien_absconder absentee:defaulter,exile,truant
  absorbent_material:sponge,absorber abstainer:puritan,stylite abstinent:teetotaler abstractionism:op_art
  abstractionist:suprematist acacia:shittah,black_wattle,gidgee,silver_wattle,huisache,golden_wattle academic:professor
  academic_administrator:dean,prexy,provost acarine:tick,mite accentor:hedge_sparrow access:entrance
  accessary:abettor,accessory_after_the_fact,accessory_before_the_fact,accessory_during_the_fact,confederate
  accommodation:cabin_class,first_class,stabling,steerage,tourist_class
  accountant:bean_counter,bookkeeper,certified_public_accountant,chartered_accountant,cost_accountant,internal_auditor
  ace:ace_of_clubs,ace_of_diamonds,ace_of_hearts,ace_of_spades acetic_acid:acetum,trichloroacetic_acid achene:samara
  achiever:first_lady,great,highflier,natural achillea:yarrow,sneezeweed_yarrow
  acid:alkapton,arsenic_acid,cerotic_acid,chloric_acid,chlorous_acid,monobasic_acid,dibasic_acid,tribasic_acid,tetrabasic_acid,fulminic_acid,gamma_acid,hydriodic_acid,hydrocyanic_acid,hydroxy_acid,hyponitrous_acid,lysergic_acid,manganic_acid,methacrylic_acid,selenic_acid,sulfonic_acid,titanic_acid,perchloric_acid,carboxylic_acid,aminobenzoic_acid,nitric_acid,nitrous_acid,aqua_regia,barbituric_acid,lansoprazole,boracic_acid,boric_acid,bromic_acid,carbamic_acid,carbolic_acid,carbonic_acid,chromic_acid,citric_acid,cyanamide,cyanic_acid,cyanuric_acid,ferricyanic_acid,ferrocyanic_acid,fluoroboric_acid,fluosilicic_acid,formic_acid,fumaric_acid,gallic_acid,glyceric_acid,glycolic_acid,hydrobromic_acid,hydrochloric_acid,hydrogen_chloride,hydrofluoric_acid,hydroiodic_acid,hypochlorous_acid,iodic_acid,isocyanic_acid,itaconic_acid,maleic_acid,oxalacetic_acid,oxalic_acid,oxyacid,para_aminobenzoic_acid,pectic_acid,permanganic_acid,phthalic_acid,picric_acid,pyruvic_acid,dichromic_acid,silicic_acid,sulfanilic_acid,thiocyanic_acid,toluic_acid,triphosphoric_acid,undecylenic_acid,uric_acid,vitriol,xanthic_acid
  acid_base_indicator:litmus acid_dye:metallized_dye acolyte:thurifer aconite:monkshood,wolfsbane
  acoustic_device:bell,birdcall,boat_whistle,factory_whistle,ear_trumpet,megaphone,muffler,slapstick,sourdine,speaking_trumpet,steam_whistle
  acquaintance:bunkmate,campmate,messmate,schoolmate acquirer:recipient,appropriator,securer
  acrobat:aerialist,circus_acrobat,contortionist,funambulist acrylic_resin:polypropenonitrile,polymethyl_methacrylate
  actinomycete:streptomyces actinopod:heliozoan,radiolarian action:gunlock,movement,piano_action,pump_action
  activator:activating_agent,catalyst,sensitizer
  actor:barnstormer,character_actor,comedienne,ham_actor,heavy,ingenue,leading_man,mime,reenactor,scene_stealer,screen_actor,spear_carrier,understudy,upstager,walk_on
  actress:leading_lady,starlet,tragedienne actuator:rotary_actuator aculeus:thorn acyl:acetyl,foryml
  acyl_halide:acetyl_chloride addict:gym_rat addition:additive,afterthought,annex,attachment,elongation
  additive:adjuvant,food_additive
  adductor:musculus_adductor_brevis,musculus_adductor_longus,musculus_adductor_magnus,musculus_adductor_hallucis
  adelgid:balsam_woolly_aphid,spruce_gall_aphid,pine_leaf_aphid,woolly_adelgid adenovirus:parainfluenza_virus
  adhesive_material:birdlime,glue,putty,iron_putty,red_lead_putty,spirit_gum,library_paste,rubber_cement
  adhesive_plaster:court_plaster adhesive_tape:cellulose_tape,duct_tape,friction_tape,masking_tape,adhesive_plaster
  adipose_tissue:flab,atheroma,cellulite,puppy_fat,mons,paunch,spare_tire
  adjudicator:football_official,linesman,referee,scorekeeper,dispatcher,umpire
  adjustable_wrench:crescent_wrench,monkey_wrench,pipe_wrench,screw_wrench
  administrator:academic_administrator,hotelier,security_director,vice_chancellor adorer:fancier,suitor,worshiper
  adornment:band,bauble,beauty_spot,boutonniere,circlet,cordon,epaulet,flounce,frontlet,pectoral_medallion,plume,pompon,rosette,sequin,tassel,trimming,war_paint
  adrenergic:phenylephrine,phenylpropanolamine
  adult:brachycephalic,centrist,type,conservative,dolichocephalic,elder,ex_spouse,important_person,liberal,militarist,oldster,pacifist,patrician,pledgee,pledger,professional,sobersides,sophisticate,stay_at_home,stoic
  adult_body:adult_female_body,adult_male_body adulterer:adulteress,wencher
  adventurer:argonaut,adventuress,daredevil,risk_taker,hotspur,mercenary,scalper,venture_capitalist
  adversary:dueler,enemy,withstander advertiser:promoter,touter
  advocate:apologist,constitutionalist,democrat,federalist,ideologist,internationalist,irredentist,isolationist,libertarian,nationalist_leader,neoclassicist,neutralist,nullifier,zealot,partitionist,pro_lifer,protectionist,republican,ritualist,ruralist,secessionist,secularist,separatist,spokesperson,suffragist,supporter,supremacist,teleologist,unilateralist
  aerialist:ropewalker aerosol:pepper_spray aeschynanthus:lipstick_plant after_shave:bay_rum agamete:spore
  agamid:agama,frilled_lizard,flying_dragon,moloch agar:blood_agar agate:moss_agate agave:maguey,dracaena,sansevieria
  agent:business_agent,literary_agent,bailee,booker,employment_agent,freight_agent,government_agent,mill_agent,next_friend,parliamentary_agent,proxy,purchasing_agent,secret_agent,shipping_agent,special_agent,talent_agent,universal_agent,vicegerent
  agglutinin:isoagglutinin agglutinogen:isoagglutinogen aggregate_fruit:syconium
  agricultural_laborer:fellah,sharecropper agriculturist:fruit_grower,viticulturist
  agrimonia:harvest_lice,fragrant_agrimony aide:adjutant_general ailanthus:tree_of_heaven air:breath,hot_air,liquid_air
  air_filter:filter_tip air_gun:paintball_gun air_passage:schnorkel,upcast
  air_plant:black_moss,aeschynanthus,hemiepiphyte,strangler air_pump:condensation_pump,inflater,ion_pump
  air_transportation_system:hub_and_spoke
  aircraft:bogy,cruise_missile,heavier_than_air_craft,lighter_than_air_craft,stealth_aircraft
  aircrewman:astrogator,flight_engineer airfield:airstrip,auxiliary_airfield
  airfoil:aileron,flaps,horizontal_stabilizer,horizontal_tail,rotor_blade,rudder,vertical_stabilizer,vertical_tail
  airliner:airbus,narrowbody_aircraft,widebody_aircraft
  airplane:amphibious_aircraft,biplane,bomber,delta_wing,fighter_aircraft,hangar_queen,monoplane,multiengine_airplane,propeller_plane,reconnaissance_plane,seaplane,ski_plane,tanker_plane
  airport:heliport airship:barrage_balloon,blimp airstrip:flare_path
  alarm:air_horn,automobile_horn,burglar_alarm,fire_alarm,foghorn,klaxon,shofar alarmist:scaremonger
  albatross:wandering_albatross,black_footed_albatross albizzia:silk_tree,siris,rain_tree
  albuginea:sclera,tunica_albuginea_testes album:autograph_album,phonograph_album,photograph_album,scrapbook,stamp_album
  albumin:ricin,lactalbumin,serum_albumin
  alcohol:proof_spirit,home_brew,hooch,kava,aperitif,brew,sake,nipa,liquor,neutral_spirits,pulque,liqueur,mixed_drink,perry,rotgut,koumiss
  alcove:carrel aldehyde:paraldehyde,acetaldehyde,formaldehyde,furfural,glyceraldehyde,propanal,propenal
  alder_tree:common_alder,grey_alder,seaside_alder,white_alder,red_alder,speckled_alder,smooth_alder,green_alder
  aldohexose:glucose aldol:acetaldol aldose:aldohexose ale:white_beer,bitter,pale_ale,stout
  alga:golden_algae,yellow_green_algae,diatom,confervoid_algae,brown_algae,euglenoid,green_algae,chlorella,red_algae,cryptomonad
  alien:au_pair,deportee,gringo,importee,metic alimentary_canal:enteron
  alimentary_paste:farfalle,orzo,spaghettini,tortellini,ziti,rigatoni,fedelline,linguine,fettuccine,vermicelli,penne,ravioli,tagliatelle,manicotti,dumpling,mostaccioli
  alimentary_tract_smear:esophageal_smear,gastric_smear,oral_smear,paraduodenal_smear
  aliphatic_compound:acetylene,alicyclic_compound,alkene,methane_series alizarin:alizarin_carmine
  alkali:pyridine,purine,imidazole,melamine,pyrimidine
  alkaloid:atropine,hyoscyamine,pilocarpine,scopolamine,physostigmine,cinchonine,ephedrine,ergonovine,ergotamine,pseudoephedrine,betaine,caffeine,rauwolfia,tubocurarine
  alkene:ethylene alkyl:ethyl,methyl alkyl_halide:haloform alkylating_agent:chlorambucil alkylbenzene:toluene
  allamanda:common_allamanda allele:dominant_allele,recessive_allele
  alliaceous_plant:wild_onion,kurrat,meadow_leek,keeled_garlic,onion_plant,daffodil_garlic,few_flowered_leek,sand_leek,chives,wild_leek,wild_garlic,garlic_chive,round_headed_leek,three_cornered_leek
  alloy:oroide,amalgam,fusible_metal,electrum,pewter,pinchbeck,solder,white_gold,type_metal,white_metal,babbitt,steel,cheoplastic_metal,copper_base_alloy,dental_gold,nickel_base_alloy,nickel_silver,pyrophoric_alloy,shot_metal,sterling_silver,tombac
  alloy_steel:stainless_steel,chrome_nickel_steel,chrome_tungsten_steel,manganese_steel,molybdenum_steel,nickel_steel,tool_steel,tungsten_steel,vanadium_steel
  alluvial_sediment:placer almond:jordan_almond
  almond_tree:almond,bitter_almond,dwarf_flowering_almond,oriental_bush_cherry,flowering_almond alocasia:giant_taro
  aloe:cape_aloe,burn_plant alpha_beta_brass:manganese_bronze,naval_brass althea:marsh_mallow altimeter:hypsometer
  alto:countertenor alumina:alundum aluminum:potassium_alum,ammonia_alum
  alumroot:rock_geranium,poker_alumroot,coralbells alveolar_artery:inferior_alveolar_artery,superior_alveolar_artery
  amaryllis:belladonna_lily,hippeastrum amateur:birder,dilettante,hobbyist ambassador:ambassadress ambulance:funny_wagon
  ambystomid:mole_salamander,spotted_salamander,tiger_salamander,axolotl,waterdog ameba:endameba
  amide:acetamide,acrylamide,peptide,proprionamide amine:histamine,aniline,enamine,monoamine,ptomaine amino:glucosamine
  amino_acid:alanine,asparagine,aspartic_acid,canavanine,citrulline,cysteine,cystine,dopa,essential_amino_acid,gamma_aminobutyric_acid,glutamic_acid,glutamine,glycine,hydroxyproline,iodoamino_acid,ornithine,proline,creatine,sarcosine,serine,thyronine,tyramine,tyrosine
  ammeter:milliammeter ammobium:winged_everlasting
  ammunition:belt_ammunition,cartridge,case_shot,powder_and_shot,unit_of_ammunition,shell,tracer_bullet
  amobarbital:amobarbital_sodium amorpha:leadplant
  amphetamine:amphetamine_sulfate,bennie,dextroamphetamine_sulphate,methamphetamine
  amphibian:urodele,caecilian,labyrinthodont amphibious_vehicle:swamp_buggy
  amphibole:nephrite,actinolite,anthophyllite,asbestos,hornblende amphipod:beach_flea,skeleton_shrimp,whale_louse
  amplifier:audio_amplifier,booster_amplifier,maser amulet:grigri amygdalin:laetrile amylase:ptyalin
  anaerobe:obligate_anaerobe
  analgesic:acetaminophen,acetanilide,acetophenetidin,aminopyrine,colchicine,hydromorphone_hydrochloride,pentazocine,phenazopyridine,propoxyphene,sodium_salicylate
  analog_computer:differential_analyzer,slide_rule analyst:assayer,intelligence_analyst,systems_analyst
  anapsid:chelonian,turtle,tortoise
  anatomical_structure:blastoderm,hypodermis,operculum,apodeme,caliculus,denticle,gill_slit,gill_arch,birth_canal,carina,cauda,chiasma,cingulum,concha,filum,germ,infundibulum,landmark,limbus,radicle,plexus,tube_shaped_structure,malpighian_body,meatus,orifice,duct,sinusoid,fundus,carpal_tunnel,mouth,bodily_cavity,tooth_root,root_canal,eyeball,uvea,lens_nucleus,membranous_labyrinth,bony_labyrinth,lens_capsule,artery,aorta,glans,gallbladder,alveolar_bed,cardiac_valve,valvule,vascular_structure,lacrimal_apparatus,blood_vessel,vein,vena_cava,capillary,cytoskeleton,nucleolus_organizer,centromere,neural_structure,brain,plica,gyrus,bladder,spermatic_cord,cartilaginous_structure,trachea,esophagus,epicardia,ileocecal_valve,fauces,fistula,shunt,areola,lamina,horny_structure,skeletal_structure,spine,costa,pelvis,rotator_cuff,cornu,receptor,zone
  anatomist:comparative_anatomist,histologist,osteologist
  ancestor:ancestress,father,forebear,forefather,foremother,progenitor,grandfather,grandmother,grandparent,mother,parent
  anchor:grapnel_anchor,mooring_anchor,mushroom_anchor,sheet_anchor anchusa:bugloss,cape_forget_me_not
  andradite:demantoid androgen:androsterone,methyltestosterone,nandrolone,testosterone
  anemone:mountain_anemone,thimbleweed,wood_anemone,snowdrop_anemone anemone_fish:clown_anemone_fish
  anesthetic:general_anesthetic,intravenous_anesthetic,local_anesthetic,spinal_anesthetic
  angel:archangel,seraph,guardian_spirit,divine_messenger angelica:garden_angelica,wild_angelica angelim:cabbage_bark
  angiogram:lymphangiogram angiosperm:angiocarp,dicot,monocot,wildflower,madderwort
  angiospermous_tree:ylang_ylang,katsura_tree,true_laurel,camphor_tree,cassia_bark_tree,laurel_tree,sassafras,pepperwood,southern_magnolia,umbrella_magnolia,earleaved_umbrella_tree,cucumber_tree,large_leaved_magnolia,saucer_magnolia,star_magnolia,sweet_bay,manglietia,tulip_tree,tree_celandine,cream_of_tartar_tree,baobab,ceiba_tree,sterculia,brown_oak,looking_glass_tree,looking_glass_plant,cacao,rewa_rewa,sorrel_tree,iron_tree,bush_willow,myrtaceous_tree,common_myrtle,mangrove,dillenia,gamboge_tree,paper_mulberry,trumpetwood,mountain_ebony,royal_poinciana,love_tree,redbud,fruit_tree,mountain_ash,ailanthus,palo_santo,bastard_lignum_vitae,poplar_tree,titi,maple,holly,terebinth,horse_chestnut,satinleaf,silver_bell,salmwood,physic_nut,caoutchouc_tree,candlenut,tung_tree,dogwood,nut_tree,spice_tree
  angiospermous_yellowwood:osage_orange,gopherwood,satinwood,sweetleaf
  angiotensin_converting_enzyme_inhibitor:captopril,enalapril,lisinopril,ramipril,trandolapril
  anguid_lizard:alligator_lizard,blindworm,glass_lizard anhydride:acetic_anhydride,phthalic_anhydride
  animal:creepy_crawly,homeotherm,poikilotherm,range_animal,varment,work_animal,domestic_animal,molter,stayer,stunt,marine_animal,female,male,young,purebred,giant,herbivore,acrodont,pleurodont,zooplankton,conceptus,chordate,invertebrate,metazoan,predatory_animal,hexapod,biped,larva,fictional_animal
  animal_fancier:cat_fancier,horse_fancier animal_fat:bone_fat,butterfat animal_fiber:raw_wool,shoddy,virgin_wool
  animal_foot:fossorial_foot,hoof,webfoot,zygodactyl_foot,heterodactyl_foot,webbed_foot,lobate_foot,trotter,forefoot,hindfoot,paw
  animal_material:animal_product,dentine,osseous_tissue,whalebone,tortoiseshell,mother_of_pearl
  animal_oil:drying_oil,blubber,bone_oil,cod_liver_oil,wool_fat,fish_liver_oil,goose_grease,halibut_liver_oil,lard_oil,menhaden_oil,oleo_oil,porpoise_oil,dolphin_oil,salmon_oil,sardine_oil,seal_oil,shark_oil,sperm_oil,tallow,tallow_oil,whale_oil,wool_oil
  animal_order:perching_bird,thyreophoran,marginocephalian,euronithopod,order_mantophasmatodea
  animal_pigment:bilirubin,urobilin,luciferin,melanin animal_product:ambergris,lac,animal_skin
  animal_skin:hide,leather,fur
  animal_tissue:embryonic_tissue,skin,epithelium,flesh,capillary_bed,parenchyma,interstitial_tissue,adipose_tissue,bone,clavicle,mandible,patella,rib,scapula,sternum,tooth,vertebra,connective_tissue,lymphatic_tissue,cartilage,erectile_tissue,muscular_tissue,fibrous_tissue,nervous_tissue,gingiva,uvula,soft_palate,protective_fold,lens_cortex,spleen,leaflet,tissue_layer,nerve,adrenal_cortex,renal_cortex,adrenal_medulla,skull,hamstring,femur,graft,humerus,radius,ulna,fibula,tibia
  animal_toxin:venom animal_trainer:tamer
  animal_virus:adenovirus,arenavirus,bunyavirus,filovirus,alphavirus,flavivirus,vesiculovirus,poxvirus,hepadnavirus,retrovirus,myxovirus,picornavirus,herpes,papovavirus,rhabdovirus,lyssavirus,reovirus,parvovirus
  anion:hydroxide_ion,superoxide_anion anise_tree:purple_anise,star_anise
  annelid:archiannelid,oligochaete,polychaete,leech annex:ell announcer:caller_out,muezzin,town_crier
  anseriform_bird:duck,mallard,goose
  ant:pharaoh_ant,little_black_ant,army_ant,carpenter_ant,fire_ant,wood_ant,slave_ant,slave_making_ant,bulldog_ant
  antacid:omeprazole antbird:ant_thrush,ant_shrike,spotted_antbird
  antelope:blackbuck,gerenuk,addax,gnu,dik_dik,hartebeest,sassaby,impala,kudu,harnessed_antelope,mountain_nyala,nilgai,sable_antelope,saiga,steenbok,eland,waterbuck,puku,oryx
  antenna:dipole_antenna,directional_antenna,omnidirectional_antenna anthozoan:sea_anemone,sea_pen,gorgonian,stony_coral
  anthropoid_ape:great_ape,orangutan,gorilla,chimpanzee,lesser_ape
  anthropologist:archeologist,ethnographer,ethnologist,social_anthropologist anthurium:flamingo_flower
  anti_inflammatory:celecoxib,hydroxychloroquine,ibuprofen,nonsteroidal_anti_inflammatory,oxyphenbutazone,phenylbutazone,rofecoxib,valdecoxib
  antiarrhythmic:amiodarone,encainide,flecainide,mexiletine,quinidine,tocainide
  antibacterial:antibiotic,azithromycin,dapsone,dicloxacillin,hexachlorophene,isoniazid,methenamine,nalidixic_acid,nitrofurantoin,rifampin,sulfa_drug,tetracycline
  antibiotic:actinomycin,amphotericin,antimycin,antineoplastic_antibiotic,aztreonam,bacitracin,carbomycin,cephaloglycin,cephaloridine,cephalosporin,chloramphenicol,chlortetracycline,ciprofloxacin,cycloserine,dihydrostreptomycin,doxorubicin,doxycycline,erythromycin,gentamicin,gramicidin,kanamycin,lincomycin,mitomycin,mycomycin,neomycin,novobiocin,oxytetracycline,penicillin,polymyxin,pyocyanase,pyocyanin,spectinomycin,streptomycin,streptothricin,subtilin,tobramycin,tyrocidine,tyrothricin,vancomycin,viomycin
  antibody:autoantibody,precipitin,antitoxin,agglutinin,heterophil_antibody,isoantibody,monoclonal_antibody,opsonin
  anticholinergic:oxyphencyclimine anticholinesterase:neostigmine anticoagulant:dicumarol,warfarin
  anticonvulsant:ethosuximide,gabapentin,hydantoin,mephenytoin,metharbital,phensuximide,primidone,valproic_acid
  antidepressant:monoamine_oxidase_inhibitor,nefazodone,nontricyclic,reboxetine,selective_serotonin_reuptake_inhibitor,tricyclic
  antidiabetic:glipizide,glyburide,metformin,sulfonylurea antidiuretic:lypressin antifeminist:male_chauvinist
  antifreeze:ethylene_glycol,propylene_glycol
  antifungal:iodochlorhydroxyquin,itraconazole,miconazole,nystatin,terbinafine,thiabendazole
  antigen:immunogen,agglutinogen,fetoprotein,rhesus_factor
  antihistamine:brompheniramine_maleate,chlorpheniramine_maleate,cyproheptadine,dimenhydrinate,diphenhydramine,meclizine,methapyrilene,pheniramine,phenyltoloxamine,promethazine,pyrilamine
  antihypertensive:angiotensin_converting_enzyme_inhibitor,clonidine,doxazosin,guanabenz,hydralazine,methyldopa,prazosin,reserpine,terazosin
  antiknock:tetraethyl_lead antilepton:antimuon,antineutrino,antitauon,positron
  antimalarial:chloroquine,mefloquine,primaquine,quinacrine,quinine
  antimetabolite:fluorouracil,mercaptopurine,methotrexate
  antineoplastic:alkylating_agent,antimetabolite,asparaginase,floxuridine,lomustine,melphalan,periwinkle_plant_derivative,procarbazine,thioguanine,thiotepa
  antineoplastic_antibiotic:mithramycin antiophthalmic_factor:retinol,dehydroretinol antioxidant:rust_inhibitor
  antiprotozoal:antimalarial,metronidazole antiquity:relic
  antiseptic:chloramine,chlorhexidine,triiodomethane,merbromine,mild_silver_protein,thimerosal
  antitoxin:antivenin,tetanus_antitoxin
  antiviral:dideoxycytosine,dideoxyinosine,interferon,protease_inhibitor,reverse_transcriptase_inhibitor,ribavirin
  anus:arsehole,imperforate_anus aorta:ascending_aorta,aortic_arch,descending_aorta,abdominal_aorta,thoracic_aorta
  apartment:bedsitting_room,cold_water_flat,duplex_apartment,efficiency_apartment,flatlet,maisonette,penthouse,railroad_flat,studio_apartment,suite,walk_up_apartment
  apartment_building:tenement apatite:fluorapatite ape:anthropoid_ape,orangutan,gorilla,chimpanzee
  aphid:apple_aphid,blackfly,greenfly,ant_cow,woolly_aphid apodiform_bird:swift,tree_swift,hummingbird
  apothecium:elf_cup
  apparatus:aerator,burner,cascade_liquefier,chemical_reactor,duplicator,electrograph,fluoroscope,heat_pump,heliograph,incubator,instillator,lighting,nuclear_reactor,optical_bench,pendulum,purifier,reflux_condenser,semaphore,sequencer,submersible,telegraph,titrator,tomograph
  apparel:workwear
  appetizer:antipasto,canape,fruit_cocktail,crab_cocktail,shrimp_cocktail,crudites,stuffed_mushroom,pigs_in_blankets
  apple:eating_apple,cooking_apple apple_jelly:crabapple_jelly apple_tree:orchard_apple_tree,wild_apple,crab_apple
  appliance:gadgetry,gimbal,injector,mod_con applicant:aspirant,bidder,claimant,job_candidate,petitioner,probable
  application:blackwash,calamine_lotion,eye_lotion,liniment,rubbing_alcohol applicator:flux_applicator,spray_gun
  appointee:placeman appraiser:valuer appreciator:enophile appropriator:kleptomaniac,preemptor
  apricot_tree:mei,common_apricot,purple_apricot
  aquatic_bird:waterfowl,duck,mallard,goose,swan,wading_bird,stork,flamingo,heron,gallinule,seabird,seagull,puffin,pelican,penguin
  aquatic_fern:clover_fern,pillwort,regnellidium,floating_moss,mosquito_fern,water_sprite,floating_fern
  aquatic_mammal:cetacean,whale,sea_cow,pinniped_mammal,seal,sea_lion,seahorse
  aquatic_plant:hornwort,water_lily,water_crowfoot,cryptocoryne,golden_club,arrow_arum,pistia,duckweed,awlwort,featherfoil,water_pimpernel,water_milfoil,water_chestnut,water_shamrock,pipewort,pickerelweed,water_hyacinth,water_star_grass,naiad,frogbit,hydrilla,waterweed,tape_grass,pondweed,eelgrass,water_starwort,golden_saxifrage,water_speedwell,marsh_plant
  aquatic_vertebrate:goldfish,guppy,jawless_vertebrate,placoderm,shark,stingray,fish,salmon,dolphin,tetra,angelfish
  arachnid:harvestman,scorpion,false_scorpion,whip_scorpion,spider,acarine
  araucaria:monkey_puzzle,norfolk_island_pine,new_caledonian_pine,bunya_bunya,hoop_pine arbitrator:third_party
  arborvitae:western_red_cedar,northern_white_cedar,hiba_arborvitae arbour:grape_arbor arbutus:madrona,strawberry_tree
  arc_lamp:carbon_arc_lamp arcade:amusement_arcade,penny_arcade
  arch:metatarsal_arch,sunken_arch,shoulder_girdle,hemal_arch,neural_arch
  archaebacteria:methanogen,halophile,thermoacidophile archbishop:metropolitan archeologist:paleographer,pothunter
  archer:longbowman architect:landscape_architect architectural_ornament:antefix,crocket,foliation,fret,frieze,guilloche
  archive:chancery archosaur:dinosaur,pterosaur,thecodont,ichthyosaur,plesiosaur,nothosaur
  arctiid:tiger_moth,cinnabar_moth areca:betel_palm arenaceous_rock:sandstone
  arenavirus:lymphocytic_choriomeningitis_virus arethusa:bog_rose
  aristocrat:baronet,brahman,female_aristocrat,knight,male_aristocrat,prince,princess,queen,raja,rani
  arm_bone:humerus,radius,ulna armadillo:peba,apar,tatouay,peludo,giant_armadillo,pichiciago,greater_pichiciego
  armament:aerial_torpedo,arsenal,artillery,bangalore_torpedo,broadside,homing_torpedo,launcher,ordnance,submarine_torpedo
  armature:rotor armchair:easy_chair,fauteuil armor:body_armor,buckler
  armor_plate:armet,backplate,basinet,brassard,breastplate,casque,chanfron,cubitiere,cuisse,epauliere,fauld,gorget,greave,heaume,knee_piece,morion,nosepiece,pallette,pickelhaube,rerebrace,roundel,sallet,skirt_of_tasses,solleret,tasset,tuille,vambrace,visor
  armored_dinosaur:stegosaur,ankylosaur armored_vehicle:armored_car,armored_personnel_carrier,tank_destroyer
  armrest:writing_arm army_engineer:sapper army_officer:quartermaster army_tank:panzer
  aroid:cuckoopint,black_calla,alocasia,amorphophallus,pungapung,snake_palm,krubi,jack_in_the_pulpit,caladium,taro_plant,dumb_cane,dracontium,dragon_arum,nephthytis,yautia
  aromatic_hydrocarbon:benzene arrival:early_bird,latecomer,malahini arrow:broad_arrow,butt_shaft,quarrel
  arrow_arum:green_arrow_arum arrowworm:sagitta arsonist:barnburner
  art:artificial_flower,commercial_art,cyberart,decoupage,diptych,gem,genre,graphic_art,grotesque,kitsch,mosaic,plastic_art,triptych
  art_dealer:print_seller art_gallery:salon art_object:virtu artemisia:tarragon
  artery:alveolar_artery,angular_artery,appendicular_artery,arcuate_artery,arcuate_artery_of_the_kidney,arteriole,artery_of_the_penis_bulb,artery_of_the_vestibule_bulb,ascending_artery,auricular_artery,axillary_artery,basilar_artery,brachial_artery,radial_artery,bronchial_artery,buccal_artery,carotid_artery,celiac_trunk,central_artery_of_the_retina,cerebellar_artery,cerebral_artery,cervical_artery,choroidal_artery,ciliary_artery,circumflex_artery,colic_artery,communicating_artery,coronary_artery,cystic_artery,digital_arteries,epigastric_artery,ethmoidal_artery,femoral_artery,popliteal_artery,gastric_artery,gluteal_artery,hepatic_artery,ileal_artery,ileocolic_artery,iliac_artery,iliolumbar_artery,infraorbital_artery,innominate_artery,intercostal_artery,jejunal_artery,labial_artery,labyrinthine_artery,lacrimal_artery,laryngeal_artery,lienal_artery,lingual_artery,lumbar_artery,maxillary_artery,meningeal_artery,mesenteric_artery,metacarpal_artery,metatarsal_artery,musculophrenic_artery,nutrient_artery,ophthalmic_artery,ovarian_artery,palatine_artery,pancreatic_artery,perineal_artery,pudendal_artery,pulmonary_artery,rectal_artery,renal_artery,subclavian_artery,testicular_artery,ulnar_artery,uterine_artery,vaginal_artery,vertebral_artery
  arthropod:trilobite,arachnid,scorpion,spider,myriapod,garden_centipede,tardigrade,centipede,millipede,sea_spider,horseshoe_crab,eurypterid,tongue_worm,crustacean,crab,onychophoran,insect,beetle,ladybug,fly,mosquito,bee,wasp,ant,grasshopper,dragonfly,butterfly,peacock,moth,instar
  arthropod_family:orb_weaver arthropod_genus:nomia article_of_commerce:tinware
  articular_muscle:musculus_articularis_cubiti,musculus_articularis_genus
  articulation:fetlock,hock_joint,stifle,sutura,synovial_joint,knee,elbow
  artillery:culverin,field_artillery,four_pounder,harpoon_gun,high_angle_gun,long_tom
  artisan:barber,beautician,bookbinder,bricklayer,carpenter,clocksmith,coachbuilder,construction_worker,cooper,coppersmith,currier,diemaker,glassblower,glassworker,goldbeater,hairdresser,luthier,machinist,mason,paperer,plumber,potter,roofer,ropemaker,steamfitter,taxidermist,upholsterer,welder,window_dresser,woodworker,wright
  artist:illustrator,cartoonist,choirmaster,classicist,composer,constructivist,ornamentalist,etcher,expressionist,maestro,modernist,orchestrator,pavement_artist,printmaker,pyrographer,sculptor,surrealist,symbolist
  asbestos:chrysotile,tremolite ascent:uphill ascidian:sea_squirt ascocarp:ascoma,apothecium,cleistothecium,perithecium
  ascomycete:black_felt_cup,charred_pancake_cup,winter_urn,grainy_club_mushrooms,discomycete ash:fly_ash,bone_ash
  ash_tree:swamp_ash,black_ash,manna_ash,red_ash,blue_ash,pumpkin_ash aspen:quaking_aspen,bigtooth_aspen
  asphodel:yellow_asphodel aspirin:aspirin_powder,buffered_aspirin,enteric_coated_aspirin
  assassin_bug:conenose,wheel_bug assembly:sub_assembly,weldment assembly_plant:maquiladora
  assistant:coadjutor,accomplice,auxiliary,cover_girl,dental_assistant,event_planner,facilitator,enforcer,labor_coach,underboss,fashion_model,paraprofessional,powder_monkey,theater_prompter,right_hand_man,second_in_command,secretarial_assistant,sidesman,subordinate,vicar_general,vice_regent,water_boy,whipper_in
  associate:attendee,affiliate,ally,bedfellow,cooperator,confrere,colleague,groom,member,participant,shipmate,teammate
  aster:wood_aster,whorled_aster,bushy_aster,heath_aster,white_prairie_aster,stiff_aster,goldilocks,upland_white_aster,sea_aster,prairie_aster,annual_salt_marsh_aster,aromatic_aster,arrow_leaved_aster,azure_aster,bog_aster,crooked_stemmed_aster,flat_topped_white_aster,late_purple_aster,panicled_aster,perennial_salt_marsh_aster,purple_stemmed_aster,rough_leaved_aster,rush_aster,small_white_aster,smooth_aster,southern_aster,starved_aster,wavy_leaved_aster,willow_aster
  asterid_dicot_family:aster_family,madder_family,honeysuckle_family,phlox_family,acanthus_family,trumpet_creeper,gesneria_family,waterleaf_family,mint_family,figwort_family,potato_family,verbena_family,valerian_family
  asterid_dicot_genus:whorlywort astilbe:false_goatsbeard,dwarf_astilbe,spirea astrantia:greater_masterwort
  astrocyte:fibrous_astrocyte,protoplasmic_astrocyte astronaut:spacewalker astronomer:astrophysicist,cosmologist
  astronomical_telescope:optical_telescope,radio_telescope
  athlete:acrobat,ball_hawk,ballplayer,basketball_player,leaper,cricketer,escalader,football_player,four_minute_man,gymnast,hockey_player,hurdler,lacrosse_player,letterman,marathoner,mountaineer,pentathlete,pro,rock_climber,shot_putter,sledder,sportsman,outdoor_man,sprinter,reserve,swinger,tennis_player,vaulter,weightlifter,winger
  athletic_facility:gymnasium atmosphere:sky atom:isotope,monad,carbon_atom,hydrogen_atom,free_radical
  atom_bomb:clean_bomb,dirty_bomb,neutron_bomb atomic_clock:ammonia_clock,caesium_clock atomizer:airbrush
  atrioventricular_valve:mitral_valve,tricuspid_valve atrium:atrium_cordis atrium_cordis:right_atrium,left_atrium
  attachment:lens_hood
  attacker:ambusher,avenger,brute,bludgeoner,bully,marauder,night_rider,raper,shedder,stabber,stoner
  attar:attar_of_roses
  attendant:baggageman,batman,bellboy,bridesmaid,caddie,check_girl,color_guard,courtier,cupbearer,esquire,famulus,groomsman,honor_guard,linkboy,matron_of_honor,minder,hospital_attendant,orderly,racker,servitor,squire,flight_attendant,stretcher_bearer,trainbearer,waker
  attendee:conventioneer,partygoer,symposiast attic:cockloft,hayloft
  attire:academic_costume,ao_dai,disguise,ecclesiastical_attire,finery,formalwear,habit,riding_habit,hairpiece,morning_dress,rigout,sportswear
  au_pair:au_pair_girl audio_system:recording_system,reproducer audiotape:digital_audiotape auditorium:assembly_hall
  auditory_ossicle:malleus,incus,stapes auk:auklet,razorbill,little_auk,great_auk,guillemot aunt:great_aunt,maiden_aunt
  autacoid:prostaglandin authoritarian:martinet
  authority:abrogator,allocator,approver,authority_figure,authorizer,mandator,pasha,civil_authority,upbraider,withdrawer
  autobus:minibus,trolleybus autoclave:digester,pressure_cooker autoloader:automatic_firearm,semiautomatic_firearm
  automatic_firearm:automatic_rifle,machine_gun automatic_rifle:assault_rifle autonomic_ganglion:otic_ganglion
  auxiliary:nursing_aide auxin:indoleacetic_acid,indolebutyric_acid
  avens:yellow_avens,water_avens,prairie_smoke,herb_bennet,bennet aviator:aviatrix,pilot awl:bradawl,scriber
  axe:broadax,broad_hatchet,claw_hatchet,common_ax,double_bitted_ax,half_hatchet,ice_ax,poleax
  axis_of_rotation:fulcrum,pintle,rotor_head axle:dead_axle,live_axle axletree:axle_bar azide:hydrazoite
  azo_dye:congo_red,methyl_orange baba:baba_au_rhum baboon:chacma,mandrill
  baby:blue_baby,cherub,foundling,godchild,nursling,papoose,test_tube_baby,war_baby
  baby_bed:bassinet,carrycot,cradle,crib bacillus:anthrax_bacillus,grass_bacillus backpack:kitbag backrest:cantle
  backseat:dickey bacon:side_of_bacon,bacon_strip
  bacteria:acidophil,probiotic,bacteroid,eubacteria,gonococcus,legionella,nitrobacterium,penicillin_resistant_bacteria,pus_forming_bacteria,streptobacillus,diplococcus,superbug
  bacterial_toxin:epsilon_toxin,anatoxin,botulin bacteriophage:coliphage,typhoid_bacteriophage
  bad_person:wrongdoer,bad_egg,decadent,ruiner,libertine,pirate,polluter,scalawag,seducer,shocker,runner,snake_in_the_grass,trampler,victimizer
  badger:ferret_badger,hog_badger badminton_equipment:shuttlecock baffle:diffuser
  bag:air_bag,body_bag,book_bag,burn_bag,drawstring_bag,dust_bag,gamebag,golf_bag,gunnysack,ice_pack,postbag,nosebag,pannier,plastic_bag,ragbag,rosin_bag,sachet,saddlebag,sandbag,schoolbag,sick_bag,sleeping_bag,sweat_bag,toilet_bag,tool_bag,tucker_bag,waterskin,wineskin
  bagel:onion_bagel bagpipe:musette bait:fish_lure,ground_bait
  baked_goods:pie_crust,dowdy,frangipane,streusel,tart,timbale_case,pie,napoleon,patty_shell,sausage_roll,toad_in_the_hole,vol_au_vent,strudel,baklava,profiterole,cream_puff,eclair,applesauce_cake,baba,birthday_cake,cheesecake,chiffon_cake,chocolate_cake,coconut_cake,coffeecake,crumb_cake,crumpet,cupcake,gateau,sponge_cake,wedding_cake,white_cake,spice_cake,gingerbread,pound_cake,layer_cake,torte,petit_four,prune_cake,jumble,savarin,upside_down_cake,honey_cake,marble_cake,genoise,seedcake,cookie,brownie,friedcake,donut,pancake,waffle,rock_cake,bread,bun,cracker,loaf,toast,baguette,muffin,scone,croissant,danish,bagel,biscuit,rugulah
  baked_potato:jacket_potato bakery:patisserie baking_powder_biscuit:shortcake balcony:loge,mezzanine bale:hay_bale
  baleen_whale:right_whale,bowhead,rorqual,blue_whale,humpback_whale,grey_whale balker:negativist ball:beach_ball
  ball_carrier:forward_passer,rusher ballerina:prima_ballerina ballet_dancer:ballerina,danseur
  ballistic_missile:intercontinental_ballistic_missile ballistic_pendulum:gun_pendulum
  ballplayer:base_runner,batter,catcher,fielder,little_leaguer,major_leaguer,minor_leaguer,utility_man ballroom:disco
  bamboo:common_bamboo,giant_cane,small_cane,giant_bamboo,fishpole_bamboo,black_bamboo,giant_timber_bamboo
  banana_tree:dwarf_banana,plantain_tree,edible_banana band:cigar_band,hatband,neckband
  bandage:adhesive_bandage,capeline_bandage,plaster_cast,compression_bandage,elastic_bandage,four_tailed_bandage,immovable_bandage,oblique_bandage,roller_bandage,scarf_bandage,suspensory,swathe,truss
  bandicoot:rabbit_eared_bandicoot bank:riverbank,waterside banker:cashier banksia:coast_banksia barbed_wire:concertina
  barberry:common_barberry
  barbiturate:amobarbital,barbital,mephobarbital,pentobarbital_sodium,secobarbital_sodium,sodium_thiopental,thiopental
  barge:dredger,houseboat,pontoon,wherry barium:baryta
  bark:cinnamon,cassia_bark,cinnamon_bark,magnolia,tanbark,mezereum,canella,cinchona,cascarilla_bark,cascara,tapa_bark,angostura_bark,cork,phellem
  bark_beetle:spruce_bark_beetle barley:pearl_barley barn:cowbarn,tithe_barn barnacle:acorn_barnacle,goose_barnacle
  barometer:aneroid_barometer,barograph,mercury_barometer,weatherglass barrack:casern barracuda:great_barracuda
  barrage_balloon:kite_balloon barrel:beer_barrel,hogshead,pickle_barrel,shook,tun,water_butt,wine_cask
  barrier:bannister,breakwater,crash_barrier,dam,fender,grating,hurdle,movable_barrier,railing,revetment,roadblock,starting_gate
  barrister:serjeant_at_law barroom:barrelhouse,cocktail_lounge,sawdust_saloon,speakeasy bartender:barmaid,publican
  baryon:hyperon,nucleon baryta:barium_hydroxide,barium_monoxide,barium_dioxide
  basal_ganglion:amygdala,caudate_nucleus,claustrum,lenticular_nucleus,pallidum,putamen,corpus_striatum
  base:air_base,army_base,firebase,navy_base,rocket_base baseball_coach:batting_coach,pitching_coach
  baseball_equipment:baseball_glove,batting_cage,first_base,home_plate,mound,second_base,third_base basement:cellarage
  basidiomycete:toadstool,horse_mushroom,meadow_mushroom,royal_agaric,false_deathcap,fly_agaric,death_cap,blushing_mushroom,destroying_angel,chanterelle,floccose_chanterelle,cinnabar_chanterelle,jack_o_lantern_fungus,inky_cap,shaggymane,milkcap,fairy_ring_mushroom,oyster_mushroom,olive_tree_agaric,golden_pholiota,nameko,scaly_pholiota,gill_fungus,lepiota,parasol_mushroom,blewits,sandy_mushroom,man_on_a_horse,sawdust_mushroom,deer_mushroom,straw_mushroom,winter_mushroom,morel,polypore,waxycap,shoestring_fungus,booted_armillaria,white_matsutake,honey_mushroom
  basidium:promycelium basil:common_basil
  basin:aspersorium,baptismal_font,bidet,birdbath,emesis_basin,laver,stoop,handbasin
  basket:bushel_basket,clothes_hamper,creel,food_hamper,frail,punnet,shopping_basket,skep,wicker_basket
  basketball_court:home_court basketball_player:dribbler,forward bassoon:contrabassoon,tenoroon
  bastion:acropolis,kremlin bath_linen:bath_mat,washcloth bath_towel:terry_towel batholith:granite
  bathtub:footbath,hot_tub,sitz_bath baton_twirler:drum_majorette batter:bunter,designated_hitter,switch_hitter,whiffer
  battery:voltaic_battery,voltaic_pile battleship:dreadnought,pocket_battleship beach:plage beach_wagon:shooting_brake
  beads:rosary,wampum beaked_whale:bottle_nosed_whale
  beam:bilge_keel,box_beam,cantilever,girder,header,joist,keelson,rafter,rider_plate,ridgepole,shoring,sternpost,tie_beam,trave,two_by_four
  beam_balance:analytical_balance bean:navy_bean,pinto_bean,black_bean,fresh_bean,field_soybean
  bean_plant:bush_bean,pole_bean,shell_bean bean_tree:tonka_bean_tree,carob_tree,tamarind,catalpa
  bear:brown_bear,bruin,cinnamon_bear,black_bear,sloth_bear beard:imperial_beard,goatee,vandyke_beard,soul_patch
  bearded_iris:orris beardless_iris:xiphium_iris bearing:annulet,bend_dexter,chevron,fesse,fleur_de_lys
  beast_of_burden:pack_animal
  beating_reed_instrument:bassoon,clarinet,double_reed_instrument,free_reed,oboe,saxophone,single_reed_instrument
  beautician:manicurist
  bed:bunk_bed,camp_bed,deathbed,double_bed,four_poster,marriage_bed,plank_bed,platform_bed,sickbed,single_bed,sleigh_bed,trundle_bed,twin_bed,water_bed
  bed_linen:pillowcase,pillow_sham,bed_sheet bed_sheet:fitted_sheet bedding:bedroll,mattress_cover,comfort,throw
  bedroom:boudoir,dormitory_room,guestroom,hotel_room,master_bedroom,motel_room,nursery
  bedroom_furniture:bed,bunk,hammock bedspread:coverlet,quilted_bedspread bedspring:box_spring
  bedstraw:sweet_woodruff,yellow_bedstraw,wild_licorice,cleavers,wild_madder
  bee:honeybee,carpenter_bee,bumblebee,cuckoo_bumblebee,andrena,alkali_bee,leaf_cutting_bee,mason_bee,potter_bee
  beech:common_beech,copper_beech,white_beech,weeping_beech beech_fern:broad_beech_fern,long_beech_fern
  beef:ground_beef,bully_beef,pastrami beef_cattle:longhorn,shorthorn,whiteface,cattalo
  beefsteak:flank_steak,minute_steak,sirloin_steak,club_steak,tournedos,filet_mignon,porterhouse,round_steak,rump_steak,strip_steak,chopped_steak
  beer:draft_beer,lager_beer,ale beet:beetroot,chard,mangel_wurzel,sugar_beet
  beetle:tiger_beetle,ground_beetle,lightning_bug,long_horned_beetle,leaf_beetle,carpet_beetle,clerid_beetle,lamellicorn_beetle,elaterid_beetle,water_beetle,whirligig_beetle,deathwatch_beetle,weevil,blister_beetle,bark_beetle,rove_beetle
  beggar:beggarman,beggarwoman,moocher,panhandler,sannyasi
  beginner:abecedarian,apprentice,greenhorn,newcomer,tenderfoot,trainee
  begonia:fibrous_rooted_begonia,tuberous_begonia,rhizomatous_begonia,blooming_fool_begonia,angel_wing_begonia,grape_leaf_begonia,beefsteak_begonia,star_begonia,rex_begonia,wax_begonia
  believer:abiogenist,apostle,colonialist,evolutionist,imperialist,vitalist
  bell:church_bell,cowbell,death_knell,dinner_bell,electric_bell,fire_bell,school_bell,sheep_bell,shop_bell,sleigh_bell,tocsin
  bell_morel:early_morel bell_tower:campanile bellwort:strawflower belt:baldric,cartridge_belt,money_belt,safety_belt
  bench:banquette,flat_bench,park_bench,penalty_box,prie_dieu,settle,window_seat bend:blind_curve,hairpin_bend
  benefactor:benefactress,blood_donor,bondswoman,donor,fairy_godmother,humanitarian,liberator,obliger,offerer,organ_donor,sponsor,savior,sparer
  beneficiary:co_beneficiary,devisee,legatee,pensioner bent:velvet_bent,cloud_grass,creeping_bent
  benzene:benzene_formula benzoate:benzoate_of_soda
  benzodiazepine:alprazolam,chlordiazepoxide,diazepam,estazolam,lorazepam,midazolam,nitrazepam,temazepam,triazolam
  berry:lowbush_cranberry,currant,saskatoon,surinam_cherry
  beta_blocker:acebutolol,atenolol,carvedilol,esmolol,metoprolol,nadolol,pindolol,propanolol,timolol
  betrothed:fiance,fiancee bevel:splay bevel_gear:differential_gear
  beverage:wish_wash,potion,alcohol,hydromel,oenomel,near_beer,ginger_beer,refresher,fizz,fruit_juice,fruit_drink,tea_like_drink,drinking_water
  bicarbonate:bicarbonate_of_soda,potassium_bicarbonate,calcium_bicarbonate,magnesium_bicarbonate
  biceps:musculus_biceps_femoris,biceps_brachii
  bicycle:bicycle_built_for_two,mountain_bike,ordinary_bicycle,push_bike,safety_bicycle,velocipede
  big_businessman:oil_tycoon big_cat:leopard,snow_leopard,jaguar,lion,tiger,liger,tiglon,cheetah,saber_toothed_tiger
  big_shot:supremo bigot:chauvinist,antifeminist,homophobe,racist,sectarian,segregator bile_acid:cholic_acid
  billiard_ball:cue_ball,object_ball bin:coalbin,corncrib,flour_bin,litterbin,parts_bin,recycling_bin
  binary_compound:tap_water,sodium_chloride,ammonium,bath_water,calcium_carbide,dishwater,distilled_water,holy_water,ground_water,hard_water,hydride,limewater,meltwater,seawater,fresh_water,slush,soft_water,bilge_water,water_of_crystallization
  bindweed:field_bindweed,hedge_bindweed binocular_microscope:operating_microscope biochemist:enzymologist
  biographer:autobiographer,hagiographer
  biologist:bacteriologist,botanist,cytologist,ecologist,geneticist,microbiologist,molecular_biologist,natural_scientist,neurobiologist,physiologist,radiobiologist,sociobiologist,taxonomist,vivisectionist,zoologist
  biotite:lepidomelane
  birch:yellow_birch,paper_birch,grey_birch,silver_birch,downy_birch,river_birch,sweet_birch,swamp_birch
  bird:dickeybird,gamecock,night_bird,protoavis,archaeopteryx,archaeornis,ratite,carinate,passerine,nonpasserine_bird,bird_of_prey,gallinaceous_bird,cuculiform_bird,coraciiform_bird,apodiform_bird,caprimulgiform_bird,piciform_bird,trogon,aquatic_bird,twitterer
  bird_cherry:hagberry_tree,pin_cherry bird_feed:canary_seed bird_genus:genus_bombycilla bird_louse:chicken_louse
  bird_nest:aerie bird_of_prey:hawk,falcon,eagle,vulture,secretary_bird,owl birdhouse:dovecote birthwort:pipe_vine
  biscuit:rolled_biscuit,drop_biscuit,baking_powder_biscuit,buttermilk_biscuit,hardtack
  bisexual:hermaphrodite,pseudohermaphrodite
  bishop:archbishop,cardinal,diocesan,eparch,exarch,primus,suffragan,vicar_apostolic bison:buffalo,wisent
  bit:exfoliation,scurf,splinter biter:nibbler
  bittercress:cuckooflower,coral_root_bittercress,crinkleroot,spring_cress,purple_cress
  bittern:stake_driver,least_bittern bitterwood_tree:marupa,paradise_tree,bitterwood bitumen:pitch
  bituminous_coal:cannel_coal,sea_coal
  bivalve:clam,edible_cockle,oyster,ark_shell,blood_clam,marine_mussel,freshwater_mussel,giant_scallop,piddock
  black_grouse:heathfowl,blackcock,greyhen black_mamba:green_mamba black_nightshade:garden_huckleberry
  black_racer:blue_racer black_tea:congou,orange_pekoe,souchong blackamoor:colored_person,darky,nigger,pickaninny
  blackberry_bush:true_blackberry,sand_blackberry,dewberry,western_blackberry
  blackbird:crow_blackbird,rusty_blackbird,cowbird,red_winged_blackbird blacksmith:farrier
  blackwood_tree:lightwood,logwood_tree bladder:urinary_bladder
  bladder_fern:brittle_bladder_fern,mountain_bladder_fern,bulblet_fern blanket:afghan,electric_blanket,manta
  blasphemer:swearer blastula:blastocyst bleaching_agent:bleaching_powder
  blennioid_fish:blenny,clinid,pikeblenny,bracketed_blenny,prickleback,wrymouth,wolffish,eelpout blenny:shanny
  bleu:gorgonzola blind_snake:western_blind_snake blister_beetle:oil_beetle
  block:anvil,briquette,chock,chopping_block,crosshead,square_block,hex_nut,ingot,kern,locknut,one_spot,inkpad,space,slab,square_nut,starting_block,stuffing_nut,swage_block,wing_screw
  blockage:breechblock,plug,vapor_lock blocking_agent:alpha_blocker,beta_blocker,labetalol,neuromuscular_blocking_agent
  blond:peroxide_blond,platinum_blond,towhead
  blood:arterial_blood,blood_group,lifeblood,bloodstream,blood_clot,cord_blood,menorrhea,venous_blood,whole_blood
  blood_cell:leukocyte,packed_cells,red_blood_cell blood_donor:universal_donor
  blood_vessel:ductus_arteriosus,vasa_vasorum bloodleaf:beef_plant
  bloom:floret,apetalous_flower,inflorescence,ray_flower,bud,chrysanthemum blouse:garibaldi,middy,shirtwaist
  blower:bellows,hair_dryer blowfly:greenbottle blowtorch:oxyacetylene_torch bludgeon:cosh
  blue_curls:black_sage,turpentine_camphor_weed,bastard_pennyroyal blue_goose:snow_goose
  blueberry_bush:huckleberry,farkleberry,low_bush_blueberry,rabbiteye_blueberry,dwarf_bilberry,high_bush_blueberry,evergreen_blueberry,evergreen_huckleberry,thin_leaved_bilberry,bilberry,bog_bilberry,dryland_blueberry,grouseberry,deerberry
  bluejacket:coastguardsman,submariner boa:boa_constrictor,rubber_boa,rosy_boa,anaconda
  board:matchboard,skid,wale,chipboard,deal boarding:flashboard boarding_house:bed_and_breakfast boardroom:diwan
  boardwalk:duckboard
  boat:ark,bumboat,canal_boat,fireboat,guard_boat,gunboat,longboat,lugger,mailboat,motorboat,pilot_boat,police_boat,punt,river_boat,scow,sea_boat,small_boat,steamboat,surfboat,pinnace
  boatman:canoeist,ferryman,gondolier,oarsman,punter bobbin:filature bobwhite:northern_bobwhite
  bodily_cavity:blastocoel,archenteron,yolk_sac,amnion,chorion,coelenteron,gizzard,air_bladder,ethmoid_sinus,frontal_sinus,maxillary_sinus,paranasal_sinus,locule,lumen,pulp_cavity,hip_socket,eye_socket,tooth_socket,buccal_cavity,antrum,vestibule_of_the_ear,utricle,saccule,mediastinum,middle_ear,gallbladder,pleural_cavity,auricle,auricular_appendage,cranial_cavity,amniotic_cavity,peritoneal_cavity,bursa_omentalis,pericardial_cavity,vacuole,fourth_ventricle,third_ventricle,lateral_ventricle,bladder,bursa,cisterna,cheek_pouch,marsupium,scrotum,vesicle,uterine_cavity,vestibule_of_the_vagina,alveolus,nasal_cavity,nasopharynx,oropharynx,laryngopharynx,cecum,tubular_cavity,armpit,chest_cavity,abdominal_cavity,acetabulum,renal_pelvis,pelvic_cavity,pericardial_sac,celom
  body:life_form,human_body,live_body body_armor:chain_mail,corselet,cuirass
  body_covering:feather,pelage,guard_hair,mane,scute,sclerite,clypeus,exuviae,headful,body_hair,lanugo,head_of_hair,cowlick,hairdo,curl,facial_hair,pubic_hair,eyebrow,eyelash,epicranium
  body_of_water:backwater,bay,billabong,estuary,flowage,ford,gulf,high_sea,inlet,briny,mid_water,mud_puddle,offing,polynya,seven_seas,shallow,strait,territorial_waters,tideway,waterfall,waterway
  body_part:underpart,horseback,ambulacrum,withers,lumbus,croup,gaskin,prothorax,adnexa,region,groove,septum,external_body_part,anatomical_structure,fornix,tissue,articulatory_system,auditory_apparatus,digestive_system,endocrine_system,venation,energid,immune_system,integumentary_system,reticuloendothelial_system,mononuclear_phagocyte_system,muscular_structure,musculoskeletal_system,nervous_system,process,central_nervous_system,lobe,peripheral_nervous_system,reproductive_system,urogenital_system,respiratory_system,sensory_system,tract,vascular_system,rectum,torso,pectus,thorax,hip,haunch,abdomen,back,buttocks,buttock,shin,skeletal_system,articulation,feature,rudiment
  body_substance:solid_body_substance,liquid_body_substance,chromatin,achromatin,linin,intercellular_substance,humor
  body_waste:fecal_matter,fecula,wormcast,human_waste,urine,vomitus,guano bodyguard:outrider,yeoman bog:mire,slough
  boiled_egg:hard_boiled_egg boiler:auxiliary_boiler bolete:old_man_of_the_woods bollard:riding_bitt
  bollworm:pink_bollworm,corn_earworm bologna:polony bolt:carriage_bolt,expansion_bolt,kingbolt,machine_bolt,stove_bolt
  bomb:balloon_bomb,bomblet,briefcase_bomb,car_bomb,chemical_bomb,cluster_bomb,depth_charge,dumb_bomb,fragmentation_bomb,gas_shell,general_purpose_bomb,grenade,incendiary_bomb,letter_bomb,microwave_bomb,penetration_bomb,pipe_bomb,plastic_bomb,remote_control_bomb,smart_bomb,smoke_bomb,stink_bomb,thermobaric_bomb,time_bomb
  bomber:dive_bomber,stealth_bomber bomblet:bombie bombycid:domestic_silkworm_moth bond_servant:bondman,bondwoman,serf
  bone:furcula,splint_bone,pastern,cannon_bone,fishbone,anklebone,bare_bone,cuboid_bone,carpal_bone,cartilage_bone,centrum,cheekbone,coccyx,ethmoid,heelbone,hipbone,hyoid,ilium,ischium,long_bone,ramus,membrane_bone,metacarpal,metatarsal,nasal,ossicle,palatine_bone,phalanx,pubis,round_bone,sacrum,sesamoid_bone,short_bone,sphenoid_bone,corpus_sternum,manubrium,xiphoid_process,tarsal,temporal_bone,turbinate_bone,tympanic_bone,zygoma,modiolus,lacrimal_bone,calvaria,braincase,occiput,sinciput,jaw,vomer,sutural_bone,marrowbone
  bone_cell:megakaryocyte,osteoclast,osteocyte bone_headed_dinosaur:pachycephalosaur bonnet:sunbonnet bonsai:ming_tree
  bony_fish:goldfish,guppy,crossopterygian,lungfish,teleost_fish,salmon,dolphin,tetra,angelfish booby_prize:wooden_spoon
  book:album,coffee_table_book,folio,hardback,journal,order_book,picture_book,sketchbook
  book_binding:half_binding,three_quarter_binding booker:impresario booklouse:common_booklouse boomerang:kylie
  boot:buskin,cowboy_boot,hessian,hip_boot,riding_boot,rubber_boot,ski_boot boracic_acid:perboric_acid
  bore_bit:cross_bit,star_drill,straight_flute bore_hole:shot_hole borrower:freeloader boson:gauge_boson
  botanist:mycologist,pomologist,propagator botfly:horse_botfly,human_botfly,sheep_botfly
  bottle:beer_bottle,carafe,carboy,catsup_bottle,cruet,demijohn,gourd,ink_bottle,pill_bottle,pop_bottle,smelling_bottle,specimen_bottle,water_bottle,whiskey_bottle,wine_bottle
  bottle_opener:cap_opener,corkscrew
  bottle_tree:flame_durrajong,broad_leaved_bottletree,kurrajong,narrow_leaved_bottletree bougainvillea:paper_flower
  boulder:glacial_boulder,river_boulder,shore_boulder
  bovid:bovine,cattle,ox,bull,cow,water_buffalo,anoa,tamarau,bison,musk_ox,sheep,ewe,ram,wild_sheep,goat,goat_antelope,antelope,gazelle,forest_goat
  bovine:wild_ox,cattle,ox,bull,cow,zebu bow_tie:white_tie bow_window:oriel
  bowed_stringed_instrument:double_bass,cello,viol,viola,violin bowerbird:satin_bowerbird,great_bowerbird
  bowl:fishbowl,jorum,mazer,toilet_bowl bowling_equipment:bowling_pin
  bowling_pin:candlepin,duckpin,headpin,ninepin,tenpin
  box:ballot_box,bandbox,jewel_casket,cereal_box,cigar_box,coffin,hod,mailbox,matchbox,paintbox,pencil_box,playbox,poor_box,shadow_box,snuffbox,strongbox,tinderbox,tuck_box,window_box
  boxcar:stockcar
  boxer:featherweight,heavyweight,junior_featherweight,junior_lightweight,junior_middleweight,junior_welterweight,light_flyweight,light_heavyweight,light_middleweight,light_welterweight,middleweight,prizefighter,sparring_partner,stumblebum,super_heavyweight
  boxfish:cowfish boxing_equipment:boxing_glove boy:altar_boy,ball_boy,bat_boy,laddie,catamite,farm_boy,plowboy,scouter
  brace:ankle_brace,back_brace,knee_brace,neck_brace,skeg bracelet:ankle_bracelet
  bracing:backstay,forestay,guy_cable,rundle,rung,strut,thwart,railroad_tie
  bracket:angle_bracket,corbel,modillion,shelf_bracket bracketed_blenny:rock_gunnel
  bract:epicalyx,bracteole,spathe,involucre,glume braid:queue,pigtail
  brake:brake_system,coaster_brake,hand_brake,power_brake brake_system:hydraulic_brake bramble:bramble_bush
  bramble_bush:lawyerbush,stone_bramble,blackberry_bush,raspberry_bush branch:deadwood,tree_branch,branchlet
  branch_line:loop_line branchia:ctenidium,ceras,external_gill
  branchiopod_crustacean:daphnia,fairy_shrimp,brine_shrimp,tadpole_shrimp branchlet:withy
  brandy:eau_de_vie,applejack,grappa,kirsch,marc,slivovitz brant:common_brant_goose
  brass:alpha_beta_brass,alpha_brass,bearing_brass,cartridge_brass,gilding_metal,high_brass,latten,low_brass,ormolu,red_brass
  brass_instrument:baritone_horn,bugle,clarion,flugelhorn,saxhorn brassiere:uplift brazier:hibachi
  bread:anadama_bread,bap,barmbrack,breadstick,caraway_seed_bread,challah,cinnamon_bread,cracked_wheat_bread,crouton,dark_bread,flatbread,garlic_bread,gluten_bread,matzo,naan,onion_bread,raisin_bread,quick_bread,rye_bread,salt_rising_bread,simnel,sour_bread,white_bread
  breadstick:grissino breakfast:continental_breakfast breakfast_food:muesli,hot_cereal,cold_cereal
  breastwork:machicolation breath:halitus breathing_device:aqualung,oxygen_mask,resuscitator,snorkel breechcloth:dhoti
  breeches:britches,buckskins,plus_fours,trunk_hose brew:kvass,mead,cassiri,spruce_beer brewery:brewpub,microbrewery
  brick:adobe_brick,clinker_brick,firebrick,coping,mud_brick brickwork:nogging bride:war_bride
  bridge:cantilever_bridge,cattle_guard,covered_bridge,drawbridge,footbridge,overpass,pontoon_bridge,rope_bridge,steel_arch_bridge,suspension_bridge,toll_bridge,trestle_bridge,truss_bridge,viaduct
  bridge_deck:flying_bridge bridge_partner:raiser bridge_player:bridge_partner,declarer briefcase:attache_case
  brim:shoe_collar bristle_fern:kidney_fern bristletail:firebrat brittle:peanut_brittle brittle_maidenhair:glory_fern
  broadax:battle_ax broadcasting_station:radio_station,television_station broadsword:claymore brodiaea:elegant_brodiaea
  brome:awnless_bromegrass,chess,downy_brome,field_brome bromide:hydrogen_bromide,methyl_bromide,silver_bromide
  bronchodilator:albuterol,aminophylline,ipratropium_bromide,metaproterenol,theophylline bronco:bucking_bronco
  bronze:gunmetal,phosphor_bronze,alpha_bronze,bell_metal,beryllium_bronze,leaded_bronze,nickel_bronze,silicon_bronze
  brook:brooklet broom:besom,push_broom,whisk_broom broom_grass:broom_sedge,broom_beard_grass
  broth:pot_liquor,beef_broth,chicken_broth,stock_cube brother:big_brother,little_brother,stepbrother
  brown_algae:fucoid_algae,rockweed,serrated_wrack,gulfweed brown_bear:grizzly brown_rat:sewer_rat
  brown_sugar:demerara_sugar
  brush:bottlebrush,bristle_brush,clothesbrush,hairbrush,nailbrush,sable,scrub_brush,shaving_brush,toothbrush
  bryony:white_bryony,red_bryony bryophyte:liverwort bubble:air_bubble,foam,soap_bubble buccaneer:sea_king
  bucket:cannikin,dinner_pail,dredging_bucket,slop_pail,wine_bucket buckle:belt_buckle buckler:pavis
  buckthorn:cascara_buckthorn,indian_cherry,coffeeberry,alder_buckthorn,redberry bud:rosebud buddy:cobber
  buff:aerophile,amorist,groupie,metalhead buffalo_fish:black_buffalo
  buffer_solution:starting_buffer,phosphate_buffer_solution
  buffer_storage:memory_cache,frame_buffer,keyboard_buffer,print_buffer
  building:abattoir,apartment_building,architecture,aviary,bathhouse,bowling_alley,burn_center,call_center,chapterhouse,city_hall,clubhouse,community_center,conference_center,control_center,farm_building,feedlot,field_house,firetrap,gambling_house,gazebo,government_building,guildhall,icehouse,lyceum,medical_building,ministry,morgue,oast_house,observatory,office_building,opium_den,outbuilding,packinghouse,place_of_worship,planetarium,presbytery,pump_house,research_center,rest_house,rink,rotunda,ruin,service_club,settlement_house,shooting_gallery,signal_box,smokehouse,stash_house,student_center,student_union,sudatorium,tavern,telecom_hotel,whorehouse,ziggurat
  building_complex:college,ribbon_development
  building_material:ashlar,capstone,cinder_block,cornerstone,foundation_stone,gravestone,grindstone,hearthstone,keystone,monolith,paving_stone,springer,stela,voussoir,whetstone,bricks_and_mortar,hydraulic_cement,covering_material,fencing_material,gunite,insulating_material,lath_and_plaster,lumber,roofing_material,shake,sticks_and_stone,wattle_and_daub,clapboard
  bulbous_plant:iridaceous_plant,amaryllis,blood_lily,narcissus,liliaceous_plant,fritillary,autumn_crocus,starflower,bath_asparagus,chincherinchee
  bull:bullock bull_snake:pine_snake bullace:damson_plum_tree bullace_grape:scuppernong bulldozer:angledozer
  bullet:dumdum,full_metal_jacket,rifle_ball,rubber_bullet bullfight:novillada
  bullfighter:banderillero,matador,novillero,picador,torero bullhead_catfish:horned_pout,brown_bullhead
  bullterrier:pit_bull_terrier bully:bullyboy,muscleman,skinhead,tough_guy
  bun:tea_bread,frankfurter_bun,hamburger_bun,brioche,hard_roll,soft_roll,kaiser_roll,clover_leaf_roll,onion_roll,sweet_roll
  bundle:bale,swag bunk:lower_berth,upper_berth bur_marigold:tickseed_sunflower,trifid_beggar_ticks,swampy_beggar_ticks
  burdock:common_burdock,great_burdock bureaucrat:paper_pusher,tax_assessor,tax_collector,taxer burglar:housebreaker
  burgrass:buffel_grass burial_chamber:crypt,mausoleum,vault burial_garment:pall burner:gas_bracket,gas_burner
  burrito:beef_burrito,quesadilla burrow:warren burster:undercharge,rocket_fuel
  bush:ephedra,alpine_totara,mountain_rimu,barberry,blue_cohosh,hollygrape,strawberry_shrub,spicebush,pepper_shrub,sweet_gale,wax_myrtle,corkwood,sensitive_plant,calliandra,catclaw,mesquite,poison_arrow_plant,ordeal_tree,impala_lily,carissa,frangipani,rauvolfia,strophanthus,crape_jasmine,yellow_oleander,umbrella_tree,saltbush,summer_cypress,winged_pigweed,saltwort,greasewood,caper,buckler_mustard,bush_poppy,silversword,artemisia,groundsel_tree,mule_fat,coyote_brush,rabbit_brush,hoary_golden_bush,mutisia,daisybush,othonna,lavender_cotton,sow_thistle,spiceberry,marlberry,leadwort,bracelet_wood,barbasco,mallow,cotton_plant,tree_mallow,pavonia,bush_hibiscus,makomako,dombeya,flannelbush,screw_tree,honey_bell,phalsa,protea,banksia,grevillea,cushion_flower,needlewood,needlebush,honeyflower,lomatia,geebung,waratah,native_pear,heath,bog_rosemary,marsh_andromeda,arbutus,common_bearberry,alpine_bearberry,manzanita,bryanthus,trailing_arbutus,salal,black_huckleberry,dangleberry,box_huckleberry,kalmia,crystal_tea,wild_rosemary,sand_myrtle,leucothoe,dog_laurel,sweet_bells,alpine_azalea,staggerbush,maleberry,fetter_bush,false_azalea,minniebush,andromeda,fetterbush,rhododendron,cranberry,blueberry_bush,sweet_pepperbush,pyxie,epacris,native_cranberry,tree_heath,pink_fivecorner,dwarf_golden_chinkapin,huckleberry_oak,forestiera,forsythia,jasmine,privet,mock_privet,lilac,witch_hazel_plant,winter_hazel,fothergilla,hiccup_nut,oleaster,crape_myrtle,feijoa,fuchsia,daphne,wicopy,guinea_gold_vine,wild_cinnamon,white_leaved_rockrose,common_gum_cistus,helianthemum,governor_plum,kei_apple,wild_peach,xylosma,candlewood,tamarisk,false_tamarisk,ti,yucca,butterfly_bush,paloverde,senna,amorpha,bean_trefoil,silverbush,rooibos,pigeon_pea,pea_tree,western_redbud,tagasaste,weeping_tree_broom,flame_pea,glory_pea,telegraph_plant,bladder_senna,coronilla,white_broom,common_broom,bitter_pea,derris,poison_bush,broom_tree,woodwaxen,chanar,salt_tree,hovea,indigo_plant,tree_lupine,mucuna,chaparral_pea,flat_pea,common_flat_pea,retem,bristly_locust,coral_bush,gorse,swamp_oak,serviceberry,flowering_quince,cotoneaster,hawthorn,toyon,five_finger,cherry_laurel,sand_cherry,blackthorn,pyracanth,blolly,gardenia,hamelia,bitter_bark,negro_peach,abelia,beauty_bush,honeysuckle,coralberry,elderberry_bush,cranberry_bush,wayfaring_tree,guelder_rose,southern_arrow_wood,arrow_wood,weigela,coca_plant,bean_caper,creosote_bush,common_box,staff_tree,spindle_tree,strawberry_bush,cyrilla,crowberry,smoke_tree,laurel_sumac,mastic_tree,sumach,southern_buckthorn,false_buckthorn,styrax,philadelphus,climbing_hydrangea,bridal_wreath,currant_bush,gooseberry,caricature_plant,desert_willow,columnea,yerba_santa,red_shrubby_penstemon,naranjilla,potato_tree,lady_of_the_night,maikoa,capsicum,day_jessamine,night_jasmine,tree_tomato,thorn_apple,pichi,matrimony_vine,chalice_vine,marmalade_bush,spurge,three_seeded_mercury,cascarilla,croton,castor_oil_plant,casava,slipper_spurge,camellia,sea_holly,puka,kapuka,undershrub,burning_bush,shrublet,subshrub,flowering_shrub,buckthorn,jujube,lotus_tree,stephanotis
  bush_bean:common_bean bush_clover:bicolor_lespediza,japanese_clover,sericea_lespedeza bush_pea:false_lupine
  bush_shrike:black_fronted_bush_shrike business_agent:theatrical_agent business_suit:three_piece_suit,two_piece
  businessman:amalgamator,arbitrageur,big_businessman,industrialist,oilman,small_businessman,syndicator,transactor
  businessperson:accountant,account_executive,factor,baker,businessman,businesswoman,butcher,cleaner,entrepreneur,exporter,florist,importer,merchant,operator,owner,recruiter,vendor,shipper,shopkeeper,supplier
  businesswoman:brothel_keeper bustard:great_bustard,plain_turkey butadiene:chloroprene butcher:pork_butcher
  butcherbird:northern_shrike,white_rumped_shrike butt:rifle_butt butt_joint:butt_weld,fish_joint
  butter:clarified_butter,brown_butter,lemon_butter,yak_butter butter_cookie:shortbread
  buttercup:meadow_buttercup,common_buttercup,western_buttercup,creeping_buttercup,cursed_crowfoot
  butterfly:nymphalid,ringlet_butterfly,danaid,pierid,sulphur_butterfly,lycaenid
  butterfly_fish:chaetodon,angelfish,rock_beauty butterhead_lettuce:buttercrunch button:coat_button,shirt_button
  button_quail:striped_button_quail buttress:flying_buttress butylene:isobutylene,polybutylene
  butyric_acid:hydroxybutyric_acid butyrin:tributyrin buyer:customer_agent,home_buyer,orderer
  cabaret:honkytonk,supper_club cabbage:savoy cabbage_butterfly:small_white,large_white,southern_cabbage_butterfly
  cabin:log_cabin cabinet:china_cabinet,medicine_chest
  cable:coaxial_cable,electrical_cable,fiber_optic_cable,power_line,printer_cable caboose:cuddy cacao:cacao_bean
  cactus:pitahaya_cactus,rattail_cactus,living_rock,saguaro,coryphantha,echinocactus,hedgehog_cereus,rainbow_cactus,epiphyllum,barrel_cactus,chichipe,mescal,mammillaria,feather_ball,garambulla,prickly_pear,cholla,mistletoe_cactus,night_blooming_cereus,crab_cactus
  cad:perisher cadaver:cremains cadet:midshipman cadmium_sulfide:zinc_cadmium_sulfide
  cadmium_yellow:cadmium_yellow_pale,cadmium_orange cafe:caff,cybercafe,espresso_shop,estaminet,pull_in
  cage:birdcage,hutch,squirrel_cage caiman:spectacled_caiman cake:fish_cake caladenia:zebra_orchid
  calamint:common_calamint,large_flowered_calamint,lesser_calamint calamus:rattan_palm,lawyer_cane
  calcite:oriental_alabaster calcium:calcium_ion calcium_blocker:diltiazem,nifedipine,verapamil
  calculator:adding_machine,tabulator,hand_calculator,quipu
  calculus:bladder_stone,enterolith,gallstone,kidney_stone,ptyalith,sialolith,urolith calendula:common_marigold
  calf:dogie calfskin:box_calf caliculus:optic_cup
  caliper:inside_caliper,micrometer,odd_leg_caliper,outside_caliper,vernier_caliper calla_lily:pink_calla,golden_calla
  calorimeter:bomb_calorimeter calosoma:searcher_beetle calyx:pappus cam:distributor_cam
  camas:common_camas,indigo_squill camel:dromedary camellia:japonica
  camera:box_camera,candid_camera,digital_camera,flash_camera,motion_picture_camera,point_and_shoot_camera,portrait_camera,reflex_camera
  camera_lens:closeup_lens,portrait_lens,telephoto_lens,wide_angle_lens camp:boot_camp,hutment,laager
  campaigner:favorite_son,running_mate,write_in_candidate
  campanula:creeping_bellflower,cup_and_saucer,southern_harebell,tall_bellflower,marsh_bellflower,clustered_bellflower,peach_bells,chimney_plant,rampion,throatwort,tussock_bellflower
  camping_bus:caravan can:beer_can,caddy,coffee_can,milk_can,oilcan,soda_can can_opener:church_key canary:common_canary
  candelabrum:menorah candied_citrus_peel:grapefruit_peel candied_fruit:crystallized_ginger,candied_citrus_peel
  candle:chandlery,rushlight,vigil_light candlestick:candelabrum,girandole candlewood:ocotillo,boojum_tree
  candy:candy_bar,carob_bar,hard_candy,brandyball,peppermint_patty,bonbon,brittle,butterscotch,candy_cane,candy_corn,caramel,cotton_candy,fondant,fudge,gumdrop,honey_crisp,mint_candy,jelly_bean,candy_kiss,all_day_sucker,cachou,cough_drop,marshmallow,marzipan,nougat,nougat_bar,nut_bar,peanut_bar,popcorn_ball,praline,rock_candy,sugar_candy,sugarplum,taffy,chocolate_truffle,chocolate_egg,candy_egg
  candy_kiss:molasses_kiss,meringue_kiss,chocolate_kiss cane:malacca_cane,swagger_stick,sword_cane cane_sugar:demerara
  canid:brood_bitch,dog,beagle,dachshund,terrier,retriever,spaniel,sheepdog,collie,bulldog,husky,poodle,wolf,jackal,wild_dog,hyena,fox
  cankerworm:spring_cankerworm,fall_cankerworm canna:canna_lily,achira canned_food:canned_meat
  canoe:birchbark_canoe,dugout_canoe,outrigger_canoe canthus:nasal_canthus,temporal_canthus canvas:tarpaulin
  canvas_tent:circus_tent,field_tent,wall_tent
  cap:balaclava,bathing_cap,biggin,biretta,calpac,cloth_cap,coonskin_cap,fez,garrison_cap,kalansuwa,kepi,liberty_cap,mobcap,pinner,sailor_cap,shower_cap,ski_cap,skullcap,tam,watch_cap,wishing_cap
  capacitor:bypass_condenser,electrolytic,trimming_capacitor caparison:horsecloth cape:pelisse,tippet
  caper:native_pomegranate,caper_tree,native_orange,common_caper capillary:glomerulus,tomentum_cerebri
  caprimulgiform_bird:goatsucker,frogmouth,oilbird
  capsicum:cone_pepper,cayenne,sweet_pepper,cherry_pepper,bird_pepper,tabasco_pepper capsule:paintball captor:surpriser
  car:beach_wagon,compact_car,cruiser,electric,gas_guzzler,hardtop,horseless_carriage,hot_rod,minicar,pace_car,race_car,roadster,sports_car,sport_utility,stock_car,subcompact,touring_car,used_car
  car_door:hatchback_door car_mirror:outside_mirror,rearview_mirror car_seat:death_seat car_tire:retread
  car_wheel:fifth_wheel car_window:quarterlight,rear_window caracara:carancha
  carangid_fish:crevalle_jack,blue_runner,rainbow_runner,leatherjack,threadfish,moonfish,amberjack,banded_rudderfish,permit,pilotfish,scad
  carapace:cuticula caraway:whorled_caraway carbamate:ammonium_carbamate carbide:silicon_carbide
  carbohydrate:ribose,beet_sugar,cane_sugar,deoxyribose,invert_sugar,maple_sugar,monosaccharide,oligosaccharide,polysaccharide,jaggery,wood_sugar
  carbon:fullerene,radiocarbon,char,carbon_black,activated_carbon,graphite,diamond carbon_arc_lamp:klieg_light
  carbon_dioxide:chokedamp carbon_steel:drill_steel,eutectoid_steel,hyper_eutectoid_steel,hypo_eutectoid_steel
  carbonate:ammonium_carbonate,bicarbonate,potassium_carbonate,calcium_carbonate,lithium_carbonate,magnesium_carbonate
  carboxylic_acid:acetic_acid,hexanedioic_acid,mucic_acid,suberic_acid,succinic_acid,saccharic_acid,sebacic_acid,sorbic_acid,valeric_acid,fatty_acid,benzoic_acid,propionic_acid,lactic_acid,propenoic_acid
  card:playing_card,punched_card,tarot_card,trading_card card_player:bridge_player,cardsharp,eldest_hand,shuffler
  cardboard:timecard,binder_board,corrugated_board,paperboard,pasteboard,strawboard cardiac_glycoside:digitalis
  cardiac_muscle:cardiac_pacemaker,papillary_muscle,atrioventricular_bundle,atrioventricular_node,myocardium
  cardiac_valve:atrioventricular_valve,semilunar_valve
  cardinal_vein:anterior_cardinal_vein,posterior_cardinal_vein,common_cardinal_vein cardinalfish:flame_fish,conchfish
  careerist:career_girl,career_man caretaker:concierge,super
  cargo_ship:banana_boat,freighter,cattleship,container_ship,tanker caribou:woodland_caribou,barren_ground_caribou
  carina:carina_fornicis carissa:hedge_thorn,natal_plum carline_thistle:stemless_carline_thistle,common_carline_thistle
  carnivore:fissiped_mammal,canid,dog,beagle,dachshund,terrier,retriever,spaniel,sheepdog,collie,bulldog,husky,poodle,wolf,fox,felid,cat,tabby,leopard,lion,tiger,cheetah,bear,polar_bear,viverrine,meerkat,musteline_mammal,otter,badger,procyonid,raccoon,panda
  carnivorous_bat:mouse_eared_bat,leafnose_bat,vespertilian_bat,brown_bat,freetail,mastiff_bat,vampire_bat
  carnivorous_plant:pitcher_plant,sundew,waterwheel_plant,roridula,bladderwort,butterwort,genlisea
  carotene:beta_carotene carotenoid:lycopene,xanthophyll,zeaxanthin
  carotid_artery:common_carotid_artery,external_carotid_artery,internal_carotid_artery
  carpal_bone:scaphoid_bone,lunate_bone,triquetral,pisiform,trapezium,trapezoid,capitate,hamate carpel:mericarp
  carpet_beetle:buffalo_carpet_beetle,black_carpet_beetle carpet_pad:underfelt
  carriage:dining_car,nonsmoking_car,parlor_car,sleeping_car,smoking_car
  cart:dogcart,dumpcart,horse_cart,jaunting_car,jinrikisha,oxcart,pony_cart,water_cart
  cart_track:cattle_trail,deer_trail,horse_trail,mountain_trail,portage,ski_run
  cartilage:semilunar_cartilage,fibrocartilage,hyaline_cartilage,arytenoid,thyroid_cartilage
  cartilaginous_fish:holocephalan,elasmobranch,shark,stingray
  cartilaginous_structure:epiglottis,tragus,cauliflower_ear,larynx,costal_cartilage cartilaginous_tube:bronchus,trachea
  carton:six_pack cartoonist:lampoon_artist cartridge:ball_cartridge,blank_shell,cartouche cartridge_belt:bandoleer
  cartridge_holder:pincurl_clip caruncle:lappet carving:glyptic_art,scrimshaw,vermiculation,woodcarving
  caryophylloid_dicot_family:carnation_family,carpetweed_family,amaranth_family,saltwort_family,goosefoot_family,cactus_family,pokeweed_family,purslane_family
  caryopsis:amaranth,barleycorn,wheat_berry,rye casava:bitter_cassava,sweet_cassava
  case:cardcase,cigarette_case,compact,dispatch_case,glasses_case,gun_case,kit,letter_case,locket,portfolio,quiver,record_sleeve,wallet,watch_case,writing_desk
  case_officer:action_officer caseworm:caddisworm casing:gearbox casque:casquet cassette:audiocassette,videocassette
  cassia:golden_shower_tree,pink_shower,rainbow_shower,horse_cassia cassock:soutane cast_iron:alloy_iron,pot_metal
  casting:death_mask,engine_block,life_mask casuarina:she_oak
  cat:domestic_cat,sand_cat,catamountain,cougar,ocelot,jaguarundi,kaffir_cat,jungle_cat,serval,leopard_cat,tiger_cat,margay,manul,lynx
  catalyst:biocatalyst,platinum_black catananche:blue_succory cataphyll:cotyledon
  catarrhine:guenon,mangabey,patas,baboon,macaque,langur,colobus,proboscis_monkey catecholamine:noradrenaline
  caterpillar:tussock_caterpillar,cankerworm,measuring_worm,potato_tuberworm,cutworm,armyworm,beet_armyworm,fall_armyworm,tobacco_hornworm,tomato_hornworm,silkworm,giant_silkworm,tent_caterpillar,lappet_caterpillar,webworm,corn_borer,bollworm,cabbageworm,woolly_bear
  cathartid:buzzard,condor,black_vulture,king_vulture cathedral:minster catheter:endotracheal_tube
  cathode:cold_cathode,photocathode cathode_ray_tube:kinescope cation:diazonium cationic_detergent:cetrimide
  catostomid:buffalo_fish,hog_sucker,redhorse cattail:bullrush,lesser_bullrush
  cattle:stirk,steer,beef_cattle,red_poll,dairy_cattle,grade caudal_fin:heterocercal_fin,homocercal_fin caustic:lye
  cautery:cryocautery,searing_iron cavalry_sword:scimitar cave:grotto caviar:beluga_caviar cavy:guinea_pig,aperea
  cedar:southern_white_cedar,yellow_cypress,sugi,incense_cedar,kawaka,pahautea celebrant:reveler
  celebrity:immortal,social_lion,luminary,personality celery:pascal_celery celery_pine:celery_top_pine,tanekaha
  celestial_body:minor_planet,planetesimal,quasar,star celestial_globe:armillary_sphere cellblock:death_house
  cellular_slime_mold:dictostylium
  cellulose:bagasse,carboxymethyl_cellulose,diethylaminoethyl_cellulose,pectin,wood_pulp
  cellulose_acetate:cellulose_triacetate cellulose_ester:cellulose_nitrate,cellulose_acetate,cellulose_xanthate
  cellulose_nitrate:pyrocellulose,pyroxylin
  centaury:rosita,lesser_centaury,tufted_centaury,seaside_centaury,broad_leaved_centaury,slender_centaury
  centerboard:daggerboard centerpiece:epergne centipede:house_centipede central:centrex,switchboard
  central_gyrus:precentral_gyrus,postcentral_gyrus
  centrarchid:black_crappie,white_crappie,pumpkinseed,bluegill,spotted_sunfish,rock_sunfish,spotted_black_bass,smallmouth,largemouth
  centrifuge:ultracentrifuge cephalochordate:lancelet
  cephalopod:chambered_nautilus,dibranchiate,octopod,octopus,squid,cuttlefish,spirula
  cephalosporin:cefadroxil,cefoperazone,cefotaxime,ceftazidime,ceftriaxone,cefuroxime,cephalexin,cephalothin
  ceramic:brick ceramic_ware:earthenware,porcelain,pottery,stoneware cerate:camphor_ice
  ceratopsian:protoceratops,triceratops,styracosaur,psittacosaur ceratosaur:coelophysis
  cereal:grist,groats,barley,bulgur,cracked_wheat
  cereal_grass:oat,common_barley,barley_grass,squirreltail_barley,little_barley,cultivated_rice,ricegrass,pearl_millet,millet,maize,wild_rice
  cerebellar_artery:inferior_cerebellar_artery,superior_cerebellar_artery
  cerebral_artery:anterior_cerebral_artery,middle_cerebral_artery,posterior_cerebral_artery,temporal_artery
  cerebral_cortex:neopallium,archipallium
  cerebral_vein:anterior_cerebral_vein,great_cerebral_vein,inferior_cerebral_vein,internal_cerebral_vein,middle_cerebral_vein,superior_cerebral_vein
  cervical_vertebra:atlas_vertebra,axis_vertebra cetacean:whale chad:dimpled_chad,hanging_chad,swinging_chad,tri_chad
  chain_mail:brigandine,habergeon,hauberk,gusset chain_tongs:chain_wrench
  chair:barber_chair,chair_of_state,chaise_longue,fighting_chair,folding_chair,ladder_back,lawn_chair,rocking_chair,straight_chair,swivel_chair,tablet_armed_chair,wheelchair
  chair_of_state:throne chairman:vice_chairman chalcedony:agate,bloodstone,carnelian,onyx,sard chalcid_fly:chalcis_fly
  chamber:airlock,bomb_shelter,pneumatic_caisson,camera_obscura,piston_chamber,firing_chamber,furnace,hyperbaric_chamber,particle_detector,resonator,steam_chest,stokehold,stuffing_box,tokamak,vacuum_chamber
  chameleon:horned_chameleon chamois:wash_leather champion:record_breaker chancellor:taoiseach channel:gutter,limbers
  channel_catfish:blue_catfish chapel:chantry,lady_chapel,side_chapel chaperon:duenna,housemother
  chaplain:prison_chaplain,hospital_chaplain,military_chaplain char:bone_black characin:tetra,cardinal_tetra,pirana
  character_printer:daisywheel_printer,teletypewriter,stock_ticker,typewriter charlotte:charlotte_russe
  charm:amulet,juju chart:naval_chart chasm:abyss chat:yellow_breasted_chat chauffeur:chauffeuse check:houndstooth_check
  checkerboard:chessboard cheddar:rat_cheese
  cheese:cream_cheese,triple_cream,cottage_cheese,process_cheese,bleu,brick_cheese,cheddar,goat_cheese,grated_cheese,hand_cheese,mozzarella,quark_cheese,ricotta,string_cheese,sapsago
  chef:cordon_bleu,pastry_cook chelonian:turtle,tortoise
  chemical_agent:active_agent,desiccant,oxidant,reducing_agent,scavenger,wetting_agent,vesicant
  chemical_chain:closed_chain,long_chain,open_chain
  chemical_compound:vanillin,acceptor,adduct,antiknock,acetone,acid,arsenide,hydrogen_cyanide,anionic_compound,alkali,binary_compound,taurine,chromogen,manganese_tetroxide,monomer,ozonide,organic_compound,ammine,anhydride,azide,bitter_principle,buffer,calcium_cyanamide,carbonyl,carbon_disulfide,cofactor,cementite,chloropicrin,complex,allomorph,corrosive,aluminate,defoliant,derivative,dimer,fixing_agent,flavone,formulation,enantiomorph,exotherm,goitrogen,benzofuran,synthetic,hydrate,incense,inorganic_compound,insectifuge,repellent,iodocompound,isomer,hydroxide,nitrogen_mustard,nitride,oxide,polymer,preservative,quinone,salt,caustic,nitrate,chloride,heterocyclic_compound,silicide,siloxane,solvate,sternutator,sulfide,telluride,tenderizer,tetrachloride,triazine,yellowcake,pregnanediol
  chemical_element:allotrope,transuranic_element,noble_gas,metallic_element,nonmetal,transactinide,actinium,argon,astatine,bohrium,boron,bromine,carbon,chlorine,darmstadtium,dubnium,fluorine,germanium,hassium,helium,hydrogen,iodine,krypton,lawrencium,meitnerium,mendelevium,neon,nitrogen,nobelium,oxygen,phosphorus,plutonium,radon,roentgenium,rutherfordium,seaborgium,selenium,silicon,sulfur,tellurium,ununbium,ununhexium,ununpentium,ununquadium,ununtrium,xenon,trace_element
  chemical_irritant:capsaicin,gingerol,piperin,isothiocyanate chemical_reactor:catalytic_cracker
  chemist:biochemist,nuclear_chemist,phytochemist chemoreceptor:tastebud,carotid_body,nose cherry:bing_cherry,blackheart
  cherry_tomato:plum_tomato
  cherry_tree:wild_cherry_tree,sweet_cherry,capulin,sour_cherry,flowering_cherry,chokecherry_tree chert:taconite
  chess_player:chess_master,patzer chessman:rook
  chest:ammunition_chest,cedar_chest,hope_chest,pyx,sea_chest,tea_chest,toy_box,treasure_chest
  chestnut_oak:swamp_chestnut_oak,chinquapin_oak,basket_oak,dwarf_chinkapin_oak
  chestnut_tree:sweet_chestnut,eastern_chinquapin,chinquapin chevrotain:kanchil,napu,water_chevrotain chewer:muncher
  chewing_gum:gum_ball,bubble_gum chiaroscuro:grisaille chiasma:optic_chiasma chickadee:black_capped_chickadee
  chicken:capon,spatchcock chicken_and_rice:arroz_con_pollo chicken_casserole:chicken_cacciatore
  chickweed:common_chickweed,stitchwort
  chief:capo,commissioner,department_head,superior_general,general_manager,grand_dragon,head_of_household,prefect,triumvir
  child:bairn,foster_child,scamp,kiddy,orphan,poster_child,preschooler,silly,urchin,waif chilli:jalapeno_pepper
  chimaera:rabbitfish chime:carillon,handbell chimney:smokestack,stovepipe
  chimpanzee:western_chimpanzee,eastern_chimpanzee,central_chimpanzee,pygmy_chimpanzee chin:double_chin
  china:bone_china,crackle chinaware:willowware chinchona:calisaya,cinchona_tree chiropteran:fruit_bat,carnivorous_bat
  chisel:burin,cold_chisel,drove,firmer_chisel,ripping_chisel,wood_chisel chlamydospore:teliospore
  chloral_hydrate:knockout_drops
  chloride:calomel,trichloride,dichloride,perchloride,aluminum_chloride,methylene_chloride,obidoxime_chloride,silver_chloride,stannic_chloride,hemin
  chlorine:radiochlorine chlorofluorocarbon:hydrochlorofluorocarbon
  chlorophyll:chlorophyll_a,chlorophyll_b,chlorophyll_c,chlorophyll_d chock:sprag
  chocolate_candy:choc,chocolate_bar,sprinkles chocolate_ice_cream:choc_ice chocolate_sauce:hot_fudge_sauce
  chokecherry_tree:western_chokecherry chop:mutton_chop,lamb_chop,porkchop
  chordate:goldfish,guppy,cephalochordate,tunicate,vertebrate,shark,stingray,bird,ostrich,finch,canary,sparrow,robin,crow,raven,magpie,swallow,hawk,falcon,eagle,owl,amphibian,salamander,newt,frog,reptile,turtle,tortoise,lizard,gecko,iguana,chameleon,crocodile,alligator,dinosaur,snake,boa,python,cobra,viper,poultry,chick,rooster,hen,turkey,pigeon,dove,parrot,macaw,budgie,woodpecker,toucan,duck,mallard,goose,swan,mammal,kangaroo,koala,livestock,stork,flamingo,heron,seagull,puffin,pelican,penguin,whale,seal,sea_lion,seahorse,dog,beagle,dachshund,terrier,retriever,spaniel,sheepdog,collie,bulldog,husky,poodle,wolf,fox,cat,tabby,leopard,lion,tiger,cheetah,bear,polar_bear,meerkat,rabbit,rodent,rat,hamster,gerbil,hedgehog,squirrel,chipmunk,beaver,guinea_pig,horse,stallion,mare,pony,donkey,zebra,rhino,pig,hippo,cattle,ox,bull,cow,bison,sheep,ewe,ram,goat,antelope,gazelle,deer,moose,camel,llama,alpaca,giraffe,otter,badger,primate,orangutan,gorilla,chimpanzee,monkey,baboon,lemur,elephant,raccoon,panda,fish,salmon,dolphin,tetra,angelfish
  chordophone:balalaika,harp,mandolin chorister:choirboy chowder:corn_chowder,clam_chowder,fish_chowder
  chromate:lead_chromate chromatin:sex_chromatin chromium:chrome chromogen:urobilinogen
  chromosome:sex_chromosome,autosome,acentric_chromosome,acrocentric_chromosome,metacentric_chromosome,telocentric_chromosome
  chronoscope:time_delay_measuring_instrument chrysoberyl:alexandrite church:abbey,basilica,cathedral,duomo,kirk
  church_officer:churchwarden,deacon,presbyter,sexton,verger,vestryman,vestrywoman churchgoer:congregant,parishioner
  cicada:dog_day_cicada,seventeen_year_locust cichlid:bolti cider:hard_cider,scrumpy,sweet_cider
  cigar:cheroot,cigarillo,claro,panatela,stogy cigarette:cubeb_cigarette,filter_tipped_cigarette,marijuana_cigarette
  ciliate:infusorian,paramecium,tetrahymena,vorticella cincture:cummerbund cinema:bioscope,fleapit,multiplex
  circuit:bridge_circuit,closed_circuit,computer_circuit,delay_line,feedback_circuit,limiter,data_link,open_circuit,pulse_timing_circuit,resonant_circuit,series_circuit,squelch_circuit,tank_circuit,wiring
  circuit_board:mother_board circular_saw:portable_circular_saw,table_saw circulatory_system:fetal_circulation
  circumflex_artery:circumflex_artery_of_the_thigh,circumflex_humeral_artery,circumflex_iliac_artery,circumflex_scapular_artery
  circumflex_vein:circumflex_iliac_vein,circumflex_femoral_vein
  citizen:active_citizen,civilian,freeman,private_citizen,repatriate,voter
  citrus:orange,clementine,tangerine,lemon,lime,grapefruit,citron
  citrus_tree:orange_tree,pomelo,citron_tree,mandarin,tangelo,rangpur,lemon_tree,lime_tree,citrange,kumquat
  civet:large_civet,small_civet,binturong,fanaloka,banded_palm_civet,palm_cat civil_authority:mayor
  civil_engineer:highway_engineer civil_rights_leader:freedom_rider civilian_clothing:civies cladding:revetement
  clam:hard_clam,geoduck,razor_clam,giant_clam,shipworm clamp:bench_clamp,cramp,pipe_vise clarified_butter:ghee
  clarinet:bass_clarinet,basset_horn,licorice_stick classroom:home_room,lecture_room,study_hall
  clay:argil,china_clay,red_clay,pipeclay,bentonite,fireclay clay_pipe:dudeen clean_room:laminar_flow_clean_room
  cleaning_implement:carpet_sweeper,pipe_cleaner,pull_through,squeegee,swob cleaning_pad:scouring_pad,soap_pad
  cleansing_agent:bathroom_cleaner,dentifrice,dishwasher_detergent,laundry_detergent,liquid_detergent,shampoo,soap
  cleat:calk cleft:crevasse,fatigue_crack,fault,volcano
  clematis:pine_hyacinth,blue_jasmine,pipestem_clematis,curly_heads,golden_clematis,scarlet_clematis,leather_flower,purple_clematis
  clergyman:acolyte,anagnost,archdeacon,chaplain,cleric,curate,dominus,ostiary,lector,officiant,ordinand,postulator,preacher,priest,shepherd,subdeacon
  cleric:absolver,ordainer,pluralist clerid_beetle:bee_beetle
  clerk:desk_clerk,file_clerk,penpusher,mapper,postal_clerk,shipping_clerk,tally_clerk cliff:crag,precipice
  cliff_brake:coffee_fern,purple_rock_brake climber:lion_hunter climbing_fern:creeping_fern,climbing_maidenhair
  climbing_salamander:arboreal_salamander clinch:double_clinch,inside_clinch,outside_clinch clingfish:skillet_fish
  clinic:dispensary clintonia:yellow_clintonia
  clitoral_vein:venae_profundae_clitoridis,vena_dorsalis_clitoridis_profunda,venae_dorsales_clitoridis_superficiales
  cloak:burnous,hooded_cloak,capuchin,chiton,domino,gymslip,jellaba,kameez,kirtle,opera_cloak,shawl,tabard,toga,wrap
  clock:alarm_clock,analog_clock,chronometer,cuckoo_clock,digital_clock,electric_clock,pendulum_clock,system_clock,time_clock,turret_clock,wall_clock,water_clock
  closed_chain:heterocyclic_ring closed_circuit:parallel_circuit closed_circuit_television:surveillance_system
  cloth_covering:antimacassar,blindfold,burial_garment,cosy,medical_dressing,eyepatch,havelock,lap_covering,pant_leg,sleeve,slipcover
  clothes_dryer:mangle,spin_dryer,tumble_dryer,wringer clothes_moth:casemaking_clothes_moth,webbing_clothes_moth
  clothing:wearing_apparel,array,garb,beachwear,blue,bodice,suspender,bustier,civilian_clothing,drag,handwear,headdress,knitwear,leisure_wear,loungewear,neckpiece,negligee,nightwear,outerwear,protective_garment,ready_to_wear,slip_on,street_clothes,tailor_made,togs,vestiture,work_clothing
  clothing_store:slopshop
  cloud:cirrocumulus,cirrostratus,cirrus_cloud,cloud_bank,contrail,cumulonimbus,cumulus,nacreous_cloud,nebule,nimbus,storm_cloud,stratus
  clover:alpine_clover,lesser_yellow_trefoil,crimson_clover,red_clover,white_clover clover_fern:nardoo,water_clover
  club:bludgeon,cudgel,knobkerrie,lathi,paddle,truncheon
  club_drug:flunitrazepan,gamma_hydroxybutyrate,methylenedioxymethamphetamine
  club_moss:shining_clubmoss,alpine_clubmoss,fir_clubmoss,ground_pine,spikemoss clumsy_person:butterfingers,duffer,lout
  clupeid_fish:river_shad,allice_shad,menhaden,sild
  coach:baseball_coach,basketball_coach,football_coach,hockey_coach,tennis_coach coach_and_four:stagecoach
  coagulase:thrombin
  coagulation_factor:fibrinogen,prothrombin,thromboplastin,proaccelerin,proconvertin,antihemophilic_factor,prothrombinase,plasma_thromboplastin_antecedent,fibrinase
  coal:anthracite,bituminous_coal,lignite,steam_coal coal_gas:town_gas coastal_diving_bird:larid,seagull,jaeger
  coastal_plain:tidewater
  coat:box_coat,coatee,duffel_coat,frock_coat,fur_coat,lab_coat,mackinaw,newmarket,sack_coat,sheepskin_coat,surcoat
  coat_of_arms:quartering coat_of_paint:finish_coat,flat_coat
  coating:bitumastic,photographic_emulsion,gilt,overcoating,paint,patina,plating,rendering,undercoat,varnish,veneer,waterproofing
  coaxial_cable:ethernet_cable cobbler:bootmaker cobra:black_necked_cobra,king_cobra cocaine:basuco,blow,crack_cocaine
  coccid_insect:scale_insect,mealybug coccus:staphylococcus cockatoo:sulphur_crested_cockatoo,pink_cockatoo
  cocked_hat:bicorn,tricorn cockroach:oriental_cockroach,crotonbug,giant_cockroach
  cocktail:bloody_shame,bullshot,daiquiri,manhattan,margarita,martini,gin_and_it,old_fashioned,pink_lady,sour,stinger
  coconut:copra cod:salt_cod cod_liver_oil:cod_oil codefendant:corespondent,respondent
  coelenterate:polyp,medusa,scyphozoan,hydrozoan,jellyfish,anthozoan
  coenzyme:cocarboxylase,nicotinamide_adenine_dinucleotide,nicotinamide_adenine_dinucleotide_phosphate,triphosphopyridine_nucleotide
  coffee:coffee_substitute,cafe_au_lait,cafe_noir,decaffeinated_coffee,drip_coffee,iced_coffee,instant_coffee,mocha_coffee,cafe_royale
  coffee_maker:espresso_maker coffee_tree:robusta_coffee coffeecake:babka,coffee_ring coffeepot:drip_pot,percolator
  coffin:bier,sarcophagus cognitive_scientist:cognitive_neuroscientist cohosh:red_baneberry,white_baneberry coil:hank
  col:water_gap,wind_gap cold_cereal:granola,raisin_bran,corn_flake,bran_flake,wheatflake,puffed_rice,puffed_wheat
  cold_cuts:lunch_meat coleus:country_borage,painted_nettle colicroot:ague_root,yellow_colicroot collage:photomontage
  collar:neck_ruff,clerical_collar,rabato,turtleneck_collar collectivist:pinko
  collector:archivist,conchologist,numismatist,philatelist college_student:matriculate,student_teacher
  collegian:college_student,graduate_student,senior,undergraduate
  collider:electron_accelerator,proton_accelerator,superconducting_supercollider
  colloid:silver_protein,colloidal_gel,sol,silica_gel colloidal_gel:hydrogel colobus:guereza
  colon:megacolon,transverse_colon,ascending_colon,descending_colon,sigmoid_colon colonel:lieutenant_colonel
  colonnade:peristyle color_blind_person:monochromat,dichromat color_television:field_sequential_color_television
  color_tube:tricolor_television_tube
  coloring_material:absorption_indicator,acid_base_indicator,alpha_naphthol_test,mordant,oxidation_reduction_indicator,dye,argent,hematochrome,pigment,stain
  colt:ridgeling
  colubrid_snake:hoop_snake,thunder_snake,ringneck_snake,hognose_snake,leaf_nosed_snake,smooth_green_snake,rough_green_snake,green_snake,black_racer,horseshoe_whipsnake,whip_snake,rat_snake,glossy_snake,bull_snake,king_snake,garter_snake,lined_snake,ground_snake,eastern_ground_snake,water_snake,red_bellied_snake,sand_snake,black_headed_snake,vine_snake,lyre_snake,night_snake,indigo_snake
  columbiform_bird:pigeon,dove,sandgrouse columbine:meeting_house,blue_columbine columnar_cell:spongioblast
  columnist:newspaper_columnist comb:currycomb,fine_tooth_comb,pocketcomb combat_pilot:fighter_pilot,strafer
  combatant:boxer,brawler,fencer,gladiator,gouger,hell_kite,mauler,skirmisher,tough,victor,wrestler
  comedian:merry_andrew,gagman,joker,top_banana comfrey:common_comfrey
  commanding_officer:commander_in_chief,wing_commander commentator:annotator commissariat:food_cache
  commissary:post_exchange,slop_chest,small_stores
  commissioned_military_officer:captain,colonel,field_grade_officer,general_officer,lieutenant,major,marshall,subaltern
  commissioned_naval_officer:commodore,flag_captain,flag_officer,lieutenant_commander,lieutenant_junior_grade
  commissioned_officer:captain,commissioned_military_officer,commissioned_naval_officer,judge_advocate,judge_advocate_general,line_officer,ranker,staff_officer,supply_officer
  commissioner:bank_commissioner,housing_commissioner,park_commissioner,police_commissioner commissure:corpus_callosum
  committee_member:committeeman,committeewoman,regent commode:flushless_toilet,flush_toilet,potty_seat
  commodity:basic,consumer_goods,drygoods,entrant,export,fancy_goods,fungible,future,import,merchandise,middling,shopping,worldly_possession
  commodity_exchange:futures_exchange,spot_market common_bean:kidney_bean,haricot,wax_bean common_fig:caprifig
  commoner:nobody,everyman,man_in_the_street,layman,petit_bourgeois,plebeian,proletarian,rustic
  communication_equipment:fiber_optic_transmission_system,network
  communication_system:ground_control,intercommunication_system,public_address_system,radio_link,radiotelegraph,telecommunication_system,telephone_system
  communicator:agent,alarmist,allegorizer,announcer,asserter,avower,broadcast_journalist,correspondent,dj,tester,gossiper,hisser,informant,laudator,negotiator,newscaster,persuader,popularizer,presenter,promisee,promiser,propagandist,disseminator,publicist,quoter,radio_announcer,reporter,responder,roarer,signaler,signer,spammer,talker,sports_announcer,subvocalizer,sympathizer,telecaster,telepathist,tv_announcer,twaddler,waffler,warner,waver,wirer,writer
  communist:revisionist commuter:straphanger
  compact_disk:audio_compact_disc,compact_disc_recordable,compact_disc_read_only_memory companion:date,playmate,tovarich
  compartment:cell,cubbyhole,letter_box compass:gyrocompass,magnetic_compass compass_flower:prickly_lettuce,rosinweed
  compatriot:countryman compiler:encyclopedist,lexicographer complex:hydrochloride
  component:supplement,addition,auto_part,computer_hardware,heating_element,ingredient,ink_cartridge,input,landside,making,piezoelectric_crystal,pixel,power_module,retrofit,spare_part,spark_gap,tape_cartridge
  composer:contrapuntist,psalmist,songwriter,symphonist
  composite:compass_flower,everlasting,mayweed,yellow_chamomile,corn_chamomile,oxeye_daisy,shasta_daisy,dusty_miller,tansy,crownbeard
  composition:paste,beebread,compost
  compound_leaf:trifoliolate_leaf,quinquefoliate_leaf,palmate_leaf,pinnate_leaf,decompound_leaf
  compound_lens:achromatic_lens compound_lever:nutcracker compressed_gas:compressed_air
  compressor:air_compressor,supercharger compulsive:control_freak,exhibitionist,perfectionist,workaholic
  computer:analog_computer,digital_computer,home_computer,pari_mutuel_machine
  computer_circuit:logic_gate,integrated_circuit,parallel_interface,printed_circuit,serial_port,small_computer_system_interface
  computer_graphics:clip_art computer_hardware:scheduler
  computer_network:internet,intranet,local_area_network,wide_area_network computer_scientist:computational_linguist
  computer_screen:touch_screen computer_system:backup_system computer_user:cybernaut,power_user
  concentration_camp:death_camp conceptus:blastula,gastrula,morula conch:giant_conch conciliator:appeaser
  concoction:puff_batter,mincemeat,turkey_stuffing,oyster_stuffing,forcemeat,roux,pancake_batter,fritter_batter,mix,lekvar
  concrete:reinforced_concrete concubine:odalisque
  condiment:relish,bean_dip,cheese_dip,clam_dip,guacamole,margarine,chili_sauce,chutney,steak_sauce,taco_sauce,salsa,mint_sauce,cranberry_sauce,duck_sauce,marinade,soy_sauce,vinegar,nut_butter,peanut_butter,marshmallow_fluff,onion_butter,pimento_butter,shrimp_butter,lobster_butter,cheese_spread,anchovy_butter,fishpaste,garlic_butter,miso,hummus,pate,tapenade,tahini
  conducting_wire:lead_in,patchcord,telephone_wire conductor:bandleader,bandmaster,drum_major
  conduit:air_intake,air_passage,aqueduct,chimney,chimneystack,lamp_chimney,millrace,sluice,spillway,tube,waterspout
  condyle:condylar_process,lateral_condyle,medial_condyle coneflower:cutleaved_coneflower
  confection:confiture,sweetmeat,hardbake,chewing_gum,candied_apple,comfit confectionary:tuck_shop confidant:confidante
  confiture:candied_fruit,conserve conic_projection:polyconic_projection
  conifer:pine,larch_tree,golden_larch,fir,true_cedar,spruce,hemlock_tree,green_douglas_fir,big_cone_spruce,cedar,cypress,metasequoia,arborvitae,keteleeria,araucaria,kauri_pine,plum_yew,nutmeg_yew,stinking_cedar,celery_pine,podocarp,yacca,brown_pine,cape_yellowwood,totara,kahikatea,rimu,common_sickle_pine,yellow_leaf_sickle_pine,tarwood,westland_pine,huon_pine,nagi,miro,matai,plum_fruited_yew,western_yew,white_berry_yew
  conjugated_protein:glycoprotein,hemoprotein,lipoprotein
  conjunction:butt_joint,tangency,hinge,junction_barrier,lap_joint,miter_joint,mortise_and_tenon_joint,rabbet_joint,scarf_joint,seam,splice,spot_weld,thermojunction,toggle_joint
  conjunctiva:bulbar_conjunctiva,palpebra_conjunctiva,pinguecula,pterygium connecting_rod:piston_rod
  connection:anchor_chain,bicycle_chain,watch_chain,hitch,hookup,jumper_cable,conjunction,paper_chain,pull_chain,slip_ring,phone_line,temporary_hookup,tire_chain,coupling
  connective_tissue:skin,areolar_tissue,bone,clavicle,mandible,patella,rib,scapula,sternum,tooth,vertebra,marrow,elastic_tissue,endoneurium,ligament,perineurium,perimysium,tendon,submucosa,skull,hamstring,femur,facia,scar_tissue,humerus,radius,ulna,fibula,tibia
  connoisseur:esthete,wine_lover conqueror:subjugator
  conservative:capitalist,conformist,fuddy_duddy,hardliner,minimalist,mossback,neoconservative,reactionary,rightist,square_toes,traditionalist
  conservatory:art_school,music_school conserve:apple_butter,lemon_curd,apple_jelly,grape_jelly,marmalade
  consomme:madrilene constrictor:boa,python constructor:boatbuilder,contractor,homebuilder,jerry_builder,road_builder
  consultant:amicus_curiae,backroom_boy,beauty_consultant,counselor,county_agent,fashion_consultant,investment_adviser,management_consultant,media_consultant,military_adviser,security_consultant,starets,tipster
  consumer:chewer,concert_goer,customer,devourer,diner,imbiber,drinker,dunker,glutton,luncher,mycophagist,nosher,picnicker,prodigal,scoffer,shopper,tobacco_user,snuff_user,vegetarian
  consumer_goods:durables,fashion,foodstuff
  contestant:athlete,batter,catcher,goalkeeper,loser,opposition,player,qualifier,quarterback,rival,skateboarder,skater,skier,soccer_player,striker,swimmer,winner
  continental_glacier:polar_glacier
  contraceptive:cervical_cap,condom,pessary,intrauterine_device,morning_after_pill,birth_control_pill,spermicide
  contractile_organ:muscle,quadriceps,deltoid,biceps,triceps
  contractor:defense_contractor,hauler,ship_breaker,subcontractor control_system:closed_loop,servo
  controlled_substance:club_drug
  controller:throttle,automatic_choke,ball_valve,butterfly_valve,clack_valve,cruise_control,disk_controller,exhaust_valve,flywheel,intake_valve,poppet,regulator,safety_valve,slide_valve,steering_wheel,switch
  convenience_food:ready_mix,delicatessen_food,takeout convent:nunnery converging_lens:sunglass
  conversationalist:deipnosophist,conversational_partner convert:proselyte
  converter:catalytic_converter,data_converter,electrical_converter,electronic_converter,torque_converter
  conveyance:car_carrier,covered_couch,dolly,gurney,horsebox,mail,palanquin,public_transport,roll_on_roll_off,sedan_chair,semitrailer,shipping,ski_tow,telpher,tramway
  conveyor_belt:carousel convict:lifer,trusty cook:fry_cook,salter
  cookie:teacake,dog_biscuit,butter_cookie,spice_cookie,almond_cookie,gingersnap,macaroon,kiss,ladyfinger,anise_cookie,molasses_cookie,oreo,raisin_nut_cookie,refrigerator_cookie,raisin_cookie,fruit_bar,sugar_cookie,oatmeal_cookie,chocolate_chip_cookie,fortune_cookie,gingerbread_man,granola_bar
  cooking_utensil:chafing_dish,cookie_sheet,enamelware,gridiron,griddle,food_turner
  cookout:clambake,fish_fry,wiener_roast cooling:coolant_system,cooling_tower,evaporative_cooler,refrigeration_system
  coonhound:coondog,black_and_tan_coonhound coot:marsh_hen copal:courbaril_copal,copalite,congo_copal,kauri,anime
  copepod:cyclops,fish_louse copper:blister_copper copper_base_alloy:brass,bronze,cupronickel,aluminum_bronze,constantan
  copper_sulfate:blue_vitriol
  copy:anamorphosis,carbon_copy,casting,duplication,facsimile,imitation,knockoff,modification,quadruplicate,replica,triplicate,xerox
  copycat:epigone coraciiform_bird:ground_roller,kingfisher,bee_eater,hornbill,hoopoe,wood_hoopoe,motmot,tody
  coral_fungus:club_fungus coral_pea:coral_vine,running_postman coral_reef:atoll,barrier_reef,cay
  coral_root:spotted_coral_root,striped_coral_root,early_coral_root coral_tree:coral_bean_tree,ceibo,kaffir_boom
  cord:agal,apron_string,bowstring,chenille,clews,clothesline,drawstring,fishing_line,lace,lanyard,log_line,piping,plumb_line,ripcord,sash_cord,static_line,string,thread,whipcord,taper,wick
  cordage:sennit cordgrass:salt_reed_grass,prairie_cordgrass cordierite:water_sapphire corduroy:narrow_wale,wide_wale
  coreid_bug:squash_bug,leaf_footed_bug coreopsis:giant_coreopsis,sea_dahlia,calliopsis corn:hominy
  corn_chip:tortilla_chip corn_salad:common_corn_salad corn_whiskey:moonshine
  cornbread:corn_cake,skillet_corn_bread,ashcake,cornpone,corn_dab,hush_puppy,johnnycake,spoon_bread cornea:arcus
  corner:amen_corner,chimney_corner cornmeal_mush:atole,polenta cornsmut:boil_smut
  coronary_artery:atrial_artery,right_coronary_artery,left_coronary_artery coronilla:axseed
  coronoid_process:coronoid_process_of_the_mandible
  corporate_executive:chairman_of_the_board,chief_executive_officer,chief_financial_officer,insider,president
  correctional_institution:detention_home,jail,penitentiary,prison,reformatory
  corrective:face_pack,pick_me_up,prosthesis correspondent:pen_pal corset:panty_girdle
  cortical_area:association_area,auditory_area,language_area,motor_area,sensorium,sensorimotor_area,visual_area,striate_cortex
  corticosteroid:mineralocorticoid,hydrocortisone,cortisone,dexamethasone,spironolactone,triamcinolone corundom:alumina
  corvine_bird:crow,raven,jackdaw,chough,jay,common_nutcracker,magpie cosmetic:depilator,makeup,nail_polish
  cosmopolitan:globetrotter costume:fancy_dress cotinga:cock_of_the_rock,bellbird,umbrella_bird
  cotton_fiber:absorbent_cotton,long_staple_cotton,short_staple_cotton cotton_grass:common_cotton_grass
  cotton_plant:sea_island_cotton,upland_cotton,wild_cotton cottonwood:necklace_poplar,swamp_cottonwood
  coucal:crow_pheasant,pheasant_coucal council_member:councilman,councilwoman countenance:pudding_face
  counter:cash_bar,checkout,meat_counter,notions_counter,oyster_bar,reception_desk,salad_bar,snack_bar,soda_fountain,sushi_bar,wet_bar,wine_bar
  counter_tube:crystal_counter,proportional_counter_tube,scintillation_counter counterfeiter:coiner,paperhanger
  counterperson:soda_jerk counterweight:sash_weight country_house:chateau,dacha,shooting_lodge,summer_house
  couple:dipole coupler:clevis,fluid_drive,freewheel,friction_clutch,swivel,turnbuckle,universal_joint
  courier:dispatch_rider,herald,messenger_boy,process_server courtyard:bailey,food_court,forecourt,parvis
  couturier:costumier cove:lough cover:blind,shoji coverall:duster,boilersuit covering_material:linoleum,puddle
  cow:springing_cow,heifer coward:caitiff,dastard,poltroon,quaker,shy_person,sissy,waverer
  cowboy:vaquero,cowgirl,gaucho,horse_wrangler cowrie:money_cowrie,tiger_cowrie coyote:coydog
  crab:hard_shell_crab,rock_crab,swimming_crab,fiddler_crab,pea_crab,spider_crab crab_apple:cherry_apple
  crabgrass:crowfoot_grass,smooth_crabgrass,large_crabgrass
  crabmeat:blue_crab,crab_legs,soft_shell_crab,king_crab,stone_crab
  cracker:saltine,soda_cracker,oyster_cracker,water_biscuit,graham_cracker,pretzel
  craft:aircraft,airliner,airplane,airship,barge,boat,freighter,canoe,catamaran,dinghy,drone,ferry,glider,helicopter,hovercraft,jet,kayak,landing_craft,lifeboat,tanker,sailboat,ship,spacecraft,speedboat,submarine,trawler,tugboat,watercraft,scooter,yacht
  crake:corncrake,spotted_crake cranberry:large_cranberry,small_cranberry,cowberry crane:davit
  cranesbill:wild_geranium,meadow_cranesbill,herb_robert,sticky_geranium
  cranial_nerve:olfactory_nerve,optic_nerve,oculomotor,trochlear,trigeminal,abducent,facial,acoustic_nerve,glossopharyngeal_nerve,vagus,accessory_nerve,hypoglossal
  craniometric_point:acanthion,asterion,auriculare,bregma,condylion,coronion,crotaphion,dacryon,entomion,glabella,gnathion,gonion,inion,jugale,lambda,mastoidale,metopion,nasion,obelion,ophryon,orbitale,pogonion,prosthion,pterion,rhinion,sphenion,stephanion,symphysion
  crash_helmet:skid_lid crate:packing_case,soapbox cravat:ascot,neckcloth crazyweed:purple_locoweed
  cream:clotted_cream,double_creme,heavy_cream,light_cream,sour_cream,whipping_cream
  cream_cheese:double_cream,mascarpone cream_puff:eclair
  creation:fine_art,classic,improvisation,invention,master_copy,needlework,paste_up,production,remake,representation
  creator:architect,artist,beekeeper,builder,choreographer,conductor,couturier,crafter,developer,fantasist,farmer,film_maker,founder,inventor,maker,modeler,originator,painter,photographer,stylist,tailor,theatrical_producer
  creditor:mortgagee cremation_chamber:gas_oven
  cress:watercress,mouse_ear_cress,rock_cress,tower_mustard,winter_cress,bittercress,scurvy_grass,common_garden_cress
  crested_screamer:chaja crew_member:aircrewman cricket:mole_cricket,field_cricket,tree_cricket
  cricket_equipment:bat,wicket cricket_frog:northern_cricket_frog,eastern_cricket_frog cricketer:fieldsman,wicket_keeper
  criminal:accessary,arsonist,blackmailer,bootlegger,briber,conspirator,desperado,fugitive_from_justice,gangster,highbinder,highjacker,jail_bird,kidnapper,moll,murderer,pirate,parolee,racketeer,recidivist,scofflaw,runner,thief,traitor,violator
  crinoid:sea_lily,feather_star cripple:crookback
  critic:art_critic,drama_critic,literary_critic,music_critic,newspaper_critic
  crochet_stitch:chain_stitch,double_crochet,shell_stitch,single_crochet
  crockery:chinaware,coffee_cup,cup,eggcup,ovenware,teacup
  crocodilian_reptile:crocodile,false_gavial,alligator,caiman,gavial crocus:saffron crop:fruitage
  cross_stitch:half_cross_stitch crossbar:doubletree,whiffletree crossing_guard:lollipop_lady crossopterygian:coelacanth
  crosswalk:grade_separation,pedestrian_crossing crow_blackbird:purple_grackle crowbar:jim_crow,jimmy
  crownbeard:wingstem,cowpen_daisy,gravelweed
  crucifer:cress,garlic_mustard,alyssum,wild_cabbage,cultivated_cabbage,brussels_sprout,kail,kohlrabi,turnip_plant,broccoli_raab,chinese_mustard,celery_cabbage,bok_choy,tendergreen,black_mustard,rape,gold_of_pleasure,radish_plant,white_mustard,field_mustard,malheur_wire_lettuce
  cruciferous_vegetable:mustard_greens,cabbage,kale,broccoli,cauliflower,brussels_sprouts
  crudites:celery_stick,carrot_stick cruiser:panda_car crust:horst,crustal_plate
  crustacean:malacostracan_crustacean,decapod_crustacean,brachyuran,stomatopod,branchiopod_crustacean,copepod,seed_shrimp,barnacle
  cryptogam:thallophyte crystallization:crystallite ctenophore:beroe,platyctenean,sea_gooseberry
  cub:lion_cub,bear_cub,tiger_cub cuckold:wittol cuculiform_bird:black_billed_cuckoo,roadrunner,ani,coucal,touraco
  cudgel:bastinado,shillelagh cudweed:chafeweed cuff:trouser_cuff
  cuisine:dim_sum,haute_cuisine,nouvelle_cuisine,rechauffe,gastronomy cultivated_cabbage:head_cabbage
  cultivated_land:fallow culture_medium:agar cumulus:altocumulus,thunderhead
  cup:chalice,paper_cup,grace_cup,kylix,mustache_cup,scyphus
  cupboard:airing_cupboard,broom_closet,meat_safe,supply_closet cur:feist,pariah_dog curate:ministrant curb_roof:mansard
  curio:bric_a_brac,collectible,showpiece curl:sausage_curl,forelock,pin_curl,spit_curl,dreadlock curly_endive:radicchio
  currant_bush:red_currant,black_currant,white_currant,winter_currant curry:lamb_curry
  curtain:drop_curtain,festoon,portiere,shower_curtain,theater_curtain
  custard:creme_caramel,creme_anglais,creme_brulee,fruit_custard
  custard_apple:cherimoya,ilama,soursop,bullock_heart,sweetsop,pond_apple,papaw
  custodian:caretaker,curator,gamekeeper,greenskeeper,house_sitter,janitor,lighthouse_keeper,pet_sitter,zoo_keeper
  customer:buyer,no_show,overnighter,frequenter,policyholder,disburser,taker,whoremaster
  cut_of_beef:chuck_short_ribs,flank,beef_loin,wedge_bone,flat_bone,pin_bone,sirloin_tip,beef_neck,short_ribs,aitchbone
  cut_of_lamb:breast_of_lamb,saddle_of_lamb,loin_of_lamb
  cut_of_meat:roast,confit,chop,chine,side_of_meat,forequarter,hindquarter,cut_of_beef,entrecote,sparerib,foreshank,hindshank,shin_bone,brisket,steak,loin,sirloin,tenderloin,cut_of_veal,cut_of_mutton,cut_of_lamb,ham_hock,cut_of_pork,ham,bacon
  cut_of_pork:pork_loin,ham,picnic_ham,bacon cut_of_veal:scrag_end cutleaved_coneflower:golden_glow
  cutlery:bolt_cutter,cigar_cutter,edge_tool,tile_cutter cutting:quickset
  cutting_implement:axe,center_bit,chamfer_bit,chisel,counterbore,drilling_bit,expansion_bit,knife,knife_blade,paper_cutter,pickaxe,pilot_bit,razorblade,scalpel,scissors,secateurs,shears,spade_bit,twist_bit
  cutworm:army_cutworm cyanobacteria:nostoc,trichodesmium
  cycad:false_sago,zamia,ceratozamia,dioon,encephalartos,kaffir_bread,macrozamia,burrawong
  cyclotron:bevatron,synchrocyclotron,synchrotron cylinder:brake_cylinder cyma:cyma_recta,ogee
  cymbal:high_hat_cymbal,zill cyme:cymule,glomerule,scorpioid_cyme cynic:detractor cypress:gowen_cypress,pygmy_cypress
  cypress_pine:black_cypress_pine,white_cypress_pine,stringybark_pine
  cyprinid:domestic_carp,tench,dace,chub,emerald_shiner,common_shiner,golden_shiner,rudd,minnow,goldfish,crucian_carp
  cypriniform_fish:loach,cyprinid,goldfish,electric_eel,catostomid,cyprinodont,guppy,topminnow,characin,tetra
  cyprinodont:killifish,swordtail,guppy cytochrome:cytochrome_c cytokine:tumor_necrosis_factor,lymphokine
  cytologic_specimen:smear cytoplasm:plasmodium,cytoplast,cytosol,endoplasm,hyaloplasm,centrosome,sarcoplasm,syncytium
  cytotoxic_drug:antineoplastic cytotoxin:enterotoxin dachshund:sausage_dog daffodil:paper_white
  dagger:dirk,kirpan,kris,poniard,stiletto dainty:choice_morsel,confection,jelly daiquiri:strawberry_daiquiri
  dairy_cattle:milking_shorthorn dairy_product:half_and_half,clabber daisy:common_daisy daisybush:muskwood
  dalmatian:liver_spotted_dalmatian dam:milldam,weir damselfish:beaugregory,anemone_fish danaid:monarch_butterfly
  dancer:ballet_dancer,ballet_master,ballet_mistress,belly_dancer,chorus_girl,hoofer,nautch_girl,tap_dancer,taxi_dancer
  dandelion:common_dandelion,kok_saghyz daphne:garland_flower,spurge_laurel,mezereon daredevil:tearaway
  dark_bread:graham_bread darkling_beetle:flour_beetle darling:chosen,macushla,mollycoddle
  darling_pea:smooth_darling_pea,hairy_darling_pea dart:banderilla dasyure:eastern_dasyure,native_cat
  dasyurid_marsupial:dasyure,thylacine,ursine_dasyure,pouched_mouse,numbat
  data_converter:digital_analog_converter,digitizer date:blind_date davallia:ball_fern
  dawdler:loiterer,slowpoke,putterer,straggler day_boarder:dayboy,daygirl daydreamer:lotus_eater,escapist
  daylily:lemon_lily deacon:deaconess dead_axle:axletree dead_body:carcase,carrion,roadkill,cadaver dead_person:infernal
  deadbeat:deadbeat_dad deadbolt:safety_bolt deaf_mute:silent_person deaf_person:lip_reader,deaf_mute
  death_camas:alkali_grass,white_camas,poison_camas,grassy_death_camas debaser:vulgarizer debater:rebutter,wrangler
  debtor:deadbeat,fly_by_night,mortgagor
  decapod_crustacean:crab,true_lobster,sea_crawfish,crawdaddy,hermit_crab,snapping_shrimp,long_clawed_prawn,tropical_prawn
  deceiver:bluffer,swindler,slyboots,double_crosser,falsifier,finagler,counterfeiter,fortune_hunter,front_man,hypocrite,impersonator,imposter,liar,mountebank,obscurantist,roper,sandbagger,shill,two_timer
  decipherer:cryptanalyst
  deck:afterdeck,flight_deck,foredeck,gun_deck,hurricane_deck,lido_deck,lower_deck,main_deck,orlop_deck,quarterdeck,upper_deck
  decongestant:nasal_decongestant
  decoration:adornment,arabesque,architectural_ornament,beading,centerpiece,cockade,design,embellishment,finial,folderal,graffito,hanging,hood_ornament,interior_decoration,marquetry,molding,nailhead,necklet,parquetry,rosemaling,set_decoration,sgraffito,spiral,fin,tinsel,tracery,wind_chime,topping
  deer:fawn,red_deer,sambar,wapiti,sika,white_tail,mule_deer,fallow_deer,roe_deer,caribou,brocket,muntjac,musk_deer,elaphure
  defector:deviationist,draft_dodger,renegade defendant:accused,codefendant
  defender:admonisher,bodyguard,paladin,chaperon,custodian,foster_parent,lawman,patron_saint
  defensive_structure:cheval_de_frise,fortification,fortress,line_of_defense,outwork,stronghold
  deity:sea_nymph,sea_god,sun_god,goddess,earth_god,demiurge,faun,forest_god,silenus,dryad,weird_sister,saint,war_god,snake_god
  delay_line:acoustic_delay_line,electromagnetic_delay_line delayer:procrastinator,temporizer
  delegate:apostolic_delegate deli:charcuterie delineation:animalization
  deliveryman:newsboy,coalman,grocery_boy,iceman,mailman,milkman,paperboy delphinium:larkspur
  denatured_alcohol:methylated_spirit densimeter:dasymeter densitometer:microphotometer
  dental_appliance:bite_plate,braces,crownwork,denture,inlay dentate_leaf:denticulate_leaf
  dentifrice:toothpaste,tooth_powder dentine:ivory
  dentist:dental_surgeon,endodontist,exodontist,orthodontist,pedodontist,periodontist,prosthodontist
  dentition:primary_dentition,secondary_dentition denture:bridgework,false_teeth,partial_denture
  deoxyribonucleic_acid:operon,provirus,episome,exon,intron,recombinant_deoxyribonucleic_acid,sticky_end,transposon
  dependant:charge,minion depilator:epilating_wax
  depository:archive,bank_building,depository_library,lost_and_found,maildrop,repertory,sperm_bank,storehouse,treasury
  depository_library:athenaeum,lending_library depressive:melancholic depth_finder:sonic_depth_finder
  dervish:whirling_dervish descendant:scion descender:abseiler descent:downhill,steep desert_plant:agave
  design:banner,cachet,damascene,decal,emblem,great_seal,handstamp,herringbone_pattern,mandala,mihrab,motif,polka_dot,pyrograph,screen_saver,signet,sunburst,tattoo,tetraskelion,triskelion,weave,amyloid_plaque,arterial_plaque,dental_plaque,macule
  desk:davenport,writing_table desk_clerk:room_clerk desperate:goner
  dessert:blancmange,charlotte,compote,flan,frozen_dessert,junket,pavlova,peach_melba,prune_whip,pud,apple_dumpling,flummery,plum_pudding,steamed_pudding,duff,vanilla_pudding,chocolate_pudding,pease_pudding,tapioca_pudding,roly_poly_pudding,suet_pudding,zabaglione
  dessert_wine:straw_wine destroyer:tin_can,torpedo_boat_destroyer detective:hawkshaw,plainclothesman
  detector:metal_detector,mine_detector,trace_detector detergent:anionic_detergent,cationic_detergent
  detergent_builder:sodium_pyrophosphate,sodium_tripolyphosphate,trisodium_phosphate
  detonator:blasting_cap,percussion_cap detractor:defamer,hatemonger,muckraker devil:incubus,succubus,dybbuk
  devil_worshiper:diabolist dewberry:swamp_dewberry diadem:coronet diagnostician:etiologist
  diagram:block_diagram,horoscope,schematic,zodiac dialyzer:artificial_kidney diamond:carbonado
  diapsid:tuatara,saurian,lizard,gecko,iguana,chameleon,archosaur,crocodilian_reptile,crocodile,alligator,dinosaur,snake,boa,python,cobra,viper
  diathermy_machine:microwave_diathermy_machine,shortwave_diathermy_machine dichromat:uniocular_dichromat
  dicot:jiqui,barbados_cherry,cyrilla_family
  dicot_family:magnoliid_dicot_family,hamamelid_dicot_family,caryophylloid_dicot_family,dilleniid_dicot_family,asterid_dicot_family,rosid_dicot_family,wax_myrtle_family,corkwood_family,dogbane_family,birthwort_family,primrose_family,myrsine_family,leadwort_family,gourd_family,lobelia_family,protea_family,gentian_family,olive_family,walnut_family,combretum_family,oleaster_family,water_milfoil_family,loosestrife_family,myrtle_family,sour_gum_family,mangrove_family,daphne_family,nettle_family,hemp_family,mulberry_family,elm_family,buckbean_family,flax_family,plantain_family,buckwheat_family,soapberry_family,box_family,spindle_tree_family,crowberry_family,maple_family,holly_family,sumac_family,horse_chestnut_family,bladdernut_family,ebony_family,sapodilla_family,sweetleaf_family,storax_family,pitcher_plant_family,sundew_family,morning_glory_family,broomrape_family,buckthorn_family,grapevine_family,pepper_family,milkweed_family
  dicot_genus:magnoliid_dicot_genus,hamamelid_dicot_genus,caryophylloid_dicot_genus,dilleniid_dicot_genus,asterid_dicot_genus,rosid_dicot_genus,green_dinosaur
  dictyopterous_insect:cockroach,mantis diesel_locomotive:diesel_electric_locomotive,diesel_hydraulic_locomotive
  diesel_oil:derv
  diet:allergy_diet,balanced_diet,bland_diet,diabetic_diet,dietary_supplement,carbohydrate_loading,gluten_free_diet,high_protein_diet,high_vitamin_diet,light_diet,liquid_diet,low_fat_diet,low_sodium_diet,reducing_diet,soft_diet,vegetarianism
  dietary_supplement:vitamin_pill diffraction_grating:echelon digestive_juice:gastric_juice,pancreatic_juice,bile
  digger_wasp:cicada_killer digit:minimus,finger,toe digital_camera:webcam
  digital_computer:bulletin_board_system,file_server,laptop,mainframe,minicomputer,multiprocessor,personal_computer,workstation
  digital_display:liquid_crystal_display digitalis:digitoxin,digoxin
  dilleniid_dicot_family:caper_family,mustard_family,poppy_family,fumitory_family,loasa_family,mallow_family,elaeocarpus_family,sterculia_family,linden_family,heath_family,white_alder_family,diapensia_family,epacris_family,wintergreen_family,begonia_family,canella_family,papaya_family,rockrose_family,flacourtia_family,ochna_family,passionflower_family,mignonette_family,tamarisk_family,violet_family,sandalwood_family,mistletoe_family,tea_family
  dilleniid_dicot_genus:false_flax,rock_harlequin diner:tablemate dinghy:rowing_boat dining_hall:refectory
  dining_room:dining_hall,mess_hall,triclinium dining_room_attendant:busboy,headwaiter,waiter,waitress
  dining_table:dining_room_table,dinner_table,high_table,refectory_table dinner:high_tea dinocerate:dinoceras
  dinoflagellate:noctiluca,peridinian
  dinosaur:ornithischian,iguanodon,saurischian,diplodocus,titanosaur,argentinosaur,ground_shaker
  dioxide:nitrogen_dioxide,carbon_dioxide,chlorine_dioxide,sulfur_dioxide diphenylbutyl_piperidine:pimozide
  diplococcus:pneumococcus
  diplomat:ambassador,consul,envoy,high_commissioner,internuncio,diplomatic_minister,nuncio,persona_grata,persona_non_grata,plenipotentiary
  diplomatic_building:consulate,embassy dipole:electric_dipole,magnetic_dipole dipterocarp:red_lauan_tree
  dipterous_insect:gall_midge,fly,robber_fly,fruit_fly,louse_fly,mosquito,gnat,fungus_gnat,crane_fly
  direction_finder:goniometer,radio_compass directional_antenna:dish_aerial,yagi
  directional_microphone:cardioid_microphone director:bank_manager,district_manager,manageress
  disaccharidase:invertase,lactase disaccharide:lactose,maltose,sucrose disbeliever:atheist,irreligionist
  discharge:exudate,transudate,effluvium,rheum,vaginal_discharge
  disciple:absolutist,amoralist,animist,antinomian,clericalist,dualist,totalitarian
  discomycete:scarlet_cup,orange_peel_fungus,blood_cup,urn_fungus discussant:adducer
  disembodied_spirit:evil_spirit,banshee,genie,familiar_spirit,apparition,presence,numen,sylvan,thunderbird,zombi_spirit
  dish:butter_dish,cereal_bowl,finger_bowl,gravy_boat,mixing_bowl,porringer,punch_bowl,serving_dish,slop_basin,soup_bowl,sugar_bowl,watch_glass
  dishcloth_gourd:vegetable_sponge,angled_loofah disk:acetate_disk,brake_disk,discus,planchet,puck,token
  dispenser:aerosol,atomizer,inhaler,roll_on,slinger_ring,soap_dispenser display_case:trophy_case
  disputant:contester,accuser,debater,hairsplitter,logomach,obstructionist,quarreler,reformist
  dissenter:conscientious_objector,nonconformist,political_dissident distillery:winery
  distributor:jobber,ship_chandler,wool_stapler ditch:drainage_ditch,furrow,irrigation_ditch,sunk_fence,trench
  diuretic_drug:chlorthalidone,ethacrynic_acid,furosemide,indapamide,mannitol,thiazide
  diver:deep_sea_diver,pearl_diver,scuba_diver
  diviner:geomancer,hydromancer,lithomancer,oneiromancer,onomancer,prophet,pyromancer,water_witch diving_board:highboard
  dockage:dry_dock,marina
  doctor:abortionist,allergist,angiologist,extern,gastroenterologist,general_practitioner,house_physician,primary_care_physician,quack,medical_specialist
  dodder:love_vine doer:eager_beaver,vitalizer,go_getter,man_of_action,human_dynamo
  dog:doggie,cur,lapdog,toy_dog,hunting_dog,working_dog,dalmatian,basenji,pug,spitz,corgi
  dogbane:common_dogbane,rheumatism_weed dogtooth_violet:white_dogtooth_violet,trout_lily,fawn_lily,glacier_lily
  dogwood:common_white_dogwood,red_osier,silky_cornel,red_dogwood,bunchberry,cornelian_cherry
  doll:golliwog,paper_doll,rag_doll,sawdust_doll,toy_soldier domestic:ayah,home_help,housekeeper,maid,skivvy
  domestic_animal:feeder,stocker,stray domestic_carp:leather_carp,mirror_carp
  domestic_cat:kitty_cat,mouser,alley_cat,tom,tabby,tortoiseshell_cat domestic_partner:paramour
  domestic_pigeon:fairy_swallow,tumbler_pigeon,homing_pigeon domestic_sheep:caracul,longwool,merino donkey:burro,moke
  donor:abnegator,almsgiver,philanthropist,settlor,contributor,subsidizer donut:raised_doughnut
  door:car_door,cargo_door,double_door,fire_door,interior_door,revolving_door,screen_door,sliding_door,storm_door,swing_door,trap_door
  doorbell:night_bell doorlock:night_latch doorman:commissionaire,night_porter,ticket_collector doorway:exterior_door
  dopa:levodopa dormitory:hall_of_residence dormouse:loir,hazel_mouse,lerot dose:booster_dose,hit,lethal_dose,pill
  dot_matrix_printer:ink_jet_printer,wire_matrix_printer double_reed_instrument:bassoon,cor_anglais,krummhorn,oboe
  double_salt:potassium_sodium_tartrate dough:bread_dough dove:ringdove,turtledove,mourning_dove
  dowitcher:grayback,red_breasted_snipe down:duck_down,goose_down,plumule
  downy_mildew:blue_mold_fungus,onion_mildew,tobacco_mildew draba:whitlow_grass dracaena:dragon_tree
  draft_horse:carthorse,shire,poler,wheel_horse,coach_horse drafting_instrument:protractor dragon:wyvern
  drainpipe:culvert,scupper,sewer,soil_pipe draper:linendraper draught:quaff drawing_paper:cartridge_paper
  drawstring:purse_string drawstring_bag:duffel_bag,moneybag,seabag dregs:coffee_grounds
  dress:caftan,coatdress,cocktail_dress,pinafore,muumuu,polonaise,sari,shirtdress,strapless,sundress
  dress_uniform:dress_blues dresser:chiffonier,highboy,lowboy dried_fruit:dried_apricot,prune,raisin
  drill:screw_auger,bore_bit,brace_and_bit,breast_drill,core_drill,burr_drill,hand_drill drill_rig:drilling_platform
  drilling_bit:core_bit,fishtail_bit,rock_bit
  drink:draught,libation,eye_opener,hair_of_the_dog,shandygaff,stirrup_cup,posset,syllabub,sangaree,whiskey_neat,whiskey_on_the_rocks,ice_cream_soda,milkshake,frappe
  drinker:gulper,quaffer,sipper
  drinking_glass:beer_glass,bumper,goblet,highball_glass,liqueur_glass,parfait_glass,rummer,schooner,seidel,shot_glass,snifter,tumbler,wineglass
  drinking_vessel:loving_cup,mug,stoup,tankard
  drinking_water:bottled_water,sugar_water,ice_water,soda_water,mineral_water drip:hoodmold drip_mat:beer_mat
  drive:fusee_drive driver:charioteer,coachman,lasher,mahout,teamster,wagoner drop_leaf_table:gateleg_table
  droppings:cow_chip,coprolite,pigeon_droppings,cow_pie dropseed:smut_grass,sand_dropseed
  drug:abortifacient,anesthetic,antisyphilitic,botanical,brand_name_drug,controlled_substance,diuretic_drug,drug_of_abuse,estrogen_antagonist,etanercept,fertility_drug,leflunomide,levallorphan,miotic_drug,mydriatic,narcotic,narcotic_antagonist,pentoxifylline,psychoactive_drug,psychotropic_agent,relaxant,soporific,stimulant,suppressant,synergist,vasodilator,virility_drug
  drug_addict:cocaine_addict,crack_addict,heroin_addict,opium_addict drug_of_abuse:gateway_drug,soft_drug
  drug_user:acid_head,caffeine_addict,drug_addict,hash_head,pill_head,pothead,speed_freak
  drum:bass_drum,bongo,snare_drum,tabor,tenor_drum,timbrel drumfish:striped_drum,jackknife_fish,silver_perch,red_drum
  drummer:tympanist drunkard:alcoholic drupe:drupelet drupelet:acinus dry_battery:flashlight_battery
  dry_dock:floating_dock
  dry_land:archipelago,beachfront,ness,coastal_plain,island,isthmus,landmass,mainland,peninsula,slash,wonderland
  dry_wood_termite:powder_post_termite dryer:clothes_dryer drygoods:household_linen dryopithecine:rudapithecus
  duchess:grand_duchess
  duck:drake,quack_quack,diving_duck,dabbling_duck,black_duck,teal,widgeon,pintail,shelduck,ruddy_duck,bufflehead,canvasback,pochard,scaup,wild_duck,wood_duck,mandarin_duck,muscovy_duck,sea_duck
  duckweed:common_duckweed,star_duckweed,great_duckweed,watermeal,mud_midget
  duct:pore,spinal_canal,ductule,canaliculus,sinus_venosus_sclerae,venous_sinus,lacrimal_duct,nasolacrimal_duct,hepatic_duct,inguinal_canal,common_bile_duct,pancreatic_duct,lymph_vessel,salivary_duct,cerebral_aqueduct,ureter,urethra,cervical_canal,umbilical_cord,vagina,epididymis,vas_deferens,seminal_duct,ejaculatory_duct,cartilaginous_tube,bronchiole,trachea,alimentary_canal,lactiferous_duct
  ductule:sweat_duct,biliary_ductule ductus_arteriosus:patent_ductus_arteriosus dumpcart:tumbrel
  dumpling:gnocchi,matzo_ball,won_ton dune:seif_dune dung_beetle:scarab,tumblebug,dorbeetle
  dupe:laughingstock,chump,sitting_duck duplication:computer_backup,counterpart
  duplicator:facsimile_machine,hectograph,lithograph_machine,mimeograph,photocopier,xerographic_copier
  durables:home_appliance dust:chalk_dust,fallout dwarf:pituitary_dwarf,primordial_dwarf
  dwelling:beach_house,boarding_house,chalet,fraternity_house,cliff_dwelling,condominium,country_house,detached_house,duplex_house,fixer_upper,gatehouse,guesthouse,hacienda,fireside,hermitage,homestead,lake_dwelling,indian_lodge,hunting_lodge,lodging_house,messuage,ranch_house,residence,row_house,safe_house,saltbox,semi_detached_house,sod_house,solar_house,tract_house,vacation_home,yurt
  dye:acid_dye,alizarin_yellow,anil,aniline_dye,azo_dye,basic_dye,bluing,bromophenol_blue,bromothymol_blue,cochineal,cyanine_dye,direct_dye,fluorescein,fluorochrome,hair_dye,lac_dye,orchil,quercitron,radiopaque_dye,safranine,vat_dye,woad
  dynamite:gelignite eagle:eaglet,harpy_eagle,golden_eagle,tawny_eagle,bald_eagle,ern,fishing_eagle
  eagle_ray:spotted_eagle_ray,cownose_ray eardrum:perforated_eardrum eared_seal:guadalupe_fur_seal,fur_seal,sea_lion
  earless_seal:harbor_seal,harp_seal,elephant_seal,bearded_seal,hooded_seal earner:breadwinner,double_dipper,garnishee
  earring:pendant_earring earth_color:sienna,ocher,umber earth_goddess:earth_mother
  earthball:star_earthball,smooth_earthball earthenware:delft,faience,majolica,terra_cotta,terra_sigillata
  easy_chair:wing_chair eating_utensil:fork,spoon,tablespoon,teaspoon eavesdropper:wiretapper eccentric:crackpot,nutter
  echinocactus:hedgehog_cactus,golden_barrel_cactus
  echinoderm:starfish,brittle_star,basket_star,sea_urchin,crinoid,sea_cucumber eclair:chocolate_eclair
  economist:econometrician,macroeconomist,microeconomist,monetarist economizer:stinter ectoderm:neural_tube
  edentate:armadillo,sloth,megatherian,mylodontid,mylodon,ant_bear,silky_anteater,tamandua
  edge:bevel,bezel,brim,curb,deckle_edge,featheredge,knife_edge,leading_edge,milling,razor_edge,trailing_edge
  edge_tool:adz,axe,chisel,gouge,hand_ax,knife,pickaxe,woodworking_plane,razor,scalpel,scissors,scythe,secateurs,shears,sickle,wire_cutter
  edging:orphrey edible_fat:cracklings,lard,marbling,shortening,suet,drippings,vegetable_oil
  edible_fruit:freestone,cling,windfall,apple,berry,blueberry,blackberry,raspberry,lanseh,strawberry,star_fruit,carissa_plum,citrus,orange,clementine,tangerine,ugli,lemon,lime,grapefruit,apricot,peach,nectarine,plum,dried_fruit,raisin,fig,pineapple,river_pear,banana,passion_fruit,jak,eggfruit,melon,cantaloupe,watermelon,cherry,grape,cherimolla,guanabana,annon,papaya,kai_apple,ackee,pineapple_guava,genipap,kiwi,mango,sapodilla_plum,marmalade_plum,avocado,litchi_nut,pear,pomegranate,blade_apple,quantong,sorb,monkey_bread
  edible_nut:goober,quandong_nut,beechnut,walnut,brazil,cashew_nut,chincapin,cob,cocoanut,grugru_nut,hickory_nut,pine_nut,pistachio_nut
  edible_pod_pea:snow_pea,sugar_snap_pea edible_seed:pumpkin_seed,betel_nut,dika_nut,sunflower_seed,cumin_seed
  editor:anthologist,art_editor,copy_editor,subeditor,expurgator,managing_editor,newspaper_editor,redact
  educator:academic,principal eel:smoked_eel,elver eelpout:viviparous_eelpout,fish_doctor,ocean_pout eelworm:vinegar_eel
  effigy:idol,scarecrow,wax_figure egotist:bragger,egomaniac,show_off,know_it_all,megalomaniac,miles_gloriosus
  egret:snowy_egret,little_egret,great_white_heron,cattle_egret eland:common_eland,giant_eland
  elapid:harlequin_snake,coral_snake,cobra,ringhals,mamba,death_adder,tiger_snake,krait,taipan
  elasmobranch:shark,electric_ray,sawfish,guitarfish,stingray,eagle_ray,manta_ray,grey_skate,little_skate,thorny_skate,barndoor_skate
  elastic_device:spring elaterid_beetle:click_beetle,firefly elder:doyen,doyenne
  elderberry_bush:black_elderberry,blue_elder,dwarf_elder,bourtree,stinking_elder,red_berried_elder
  elected_official:lame_duck,lieutenant_governor,selectman,selectwoman electric_bell:telephone_bell
  electric_cell:electrolytic_cell,fuel_cell,solar_cell,storage_cell,voltaic_cell electric_cord:extension_cord,power_cord
  electric_furnace:electric_arc_furnace electric_heater:heat_lamp
  electric_lamp:arc_lamp,electric_discharge_lamp,light_bulb,slit_lamp
  electric_motor:starter,synchronous_motor,wiper_motor electric_refrigerator:ice_machine
  electrical_converter:inverter,power_pack,synchronous_converter
  electrical_device:antenna,attenuator,light_ballast,battery,bimetallic_strip,capacitor,electric_cell,circuit,control_panel,electrical_distributor,electrostatic_generator,fuse,high_pass_filter,inductor,low_pass_filter,male_plug,precipitator,reactor,rectifier,relay,resistor,security_measure,solar_array,spark_arrester,spark_plug,surge_suppressor,telephone_jack,transducer,transformer,transponder,zapper
  electro_acoustic_transducer:crystal_pickup,phone,headset,speaker,microphone
  electrode:anode,cathode,electron_gun,emitter,control_grid electrolyte:polyelectrolyte electromagnet:magnetic_head
  electron:delta_ray,free_electron,photoelectron,valence_electron electron_microscope:field_emission_microscope
  electronic_device:answering_machine,beeper,video_display,display_adapter,dongle,doubler,hearing_aid,logic_element,multiplexer,oscillator,artificial_pacemaker,personal_digital_assistant,pulse_generator,readout,trackball,vacuum_tube
  electronic_equipment:audio_system,cassette_player,central_processing_unit,circuitry,crystal_detector,electronic_fetal_monitor,equalizer,jammer,job_oriented_terminal,electron_lens,off_line_equipment,peripheral,playback,radio_phonograph,radio_transmitter,receiver,remote_terminal,satellite_transmitter,electronic_scanner,tape_deck,tape_player,television_equipment,television_monitor,television_transmitter
  electronic_instrument:electric_organ,synthesizer,theremin
  electronic_network:computer_network,early_warning_system,information_superhighway
  electronic_voltmeter:digital_voltmeter electrostatic_generator:electrophorus electrostatic_printer:laser_printer
  elementary_particle:antilepton,antiparticle,antiquark,hadron,lepton,quark,strange_particle,cosmic_string,weakly_interacting_massive_particle
  elephant:rogue_elephant,white_elephant,mammoth,gomphothere elevated_railway:roller_coaster
  elevator:dumbwaiter,freight_elevator,paternoster elevator_operator:elevator_girl,elevator_man elf:leprechaun,sandman
  eliminator:obliterator
  elm:winged_elm,white_elm,smooth_leaved_elm,cedar_elm,witch_elm,water_elm,dwarf_elm,slippery_elm,guernsey_elm,red_elm,rock_elm
  emanation:ectoplasm embankment:rampart embellishment:boulle,cuspidation,filigree
  emblem:banner,colophon,colours,crucifix,heraldry,papal_cross,patriarchal_cross,skull_and_crossbones,saltire,tau_cross,totem,union
  embodiment:reincarnation embroiderer:embroideress
  embroidery:crewelwork,cutwork,drawnwork,fagoting,needlepoint_embroidery,smocking
  embryonic_cell:blastocyte,ameloblast,osteoblast,erythroblast,fibroblast,neuroblast embryonic_tissue:germ_layer
  emetic:ipecac,powdered_mustard emissary:legate emollient:cold_cream,hand_cream,nard,sunscreen
  emotional_person:spitfire emperor_butterfly:purple_emperor emplacement:gun_emplacement
  employee:company_man,copyist,copywriter,deliveryman,dining_room_attendant,dog_catcher,floorwalker,gasman,gofer,groundsman,hire,hired_help,hireling,jobholder,line_worker,liveryman,office_boy,organization_man,potboy,public_servant,registrar,sandwichman,spotter,stagehand,stocktaker,tollkeeper,trainman,typist,workman,yardmaster
  employer:hirer,postmaster,slave_driver,spymaster,stationmaster enamelware:cloisonne,graniteware
  enclosure:barnyard,cage,cargo_area,catchall,chicken_yard,cow_pen,echo_chamber,farmyard,sheepfold,holding_pen,kraal,lock_chamber,nacelle,paddock,pinfold,playpen,plenum,pound,niche,rodeo,stockyard,sty,vivarium
  end:split_end,tight_end end_organ:end_plate,osmoreceptor end_product:oeuvre endocarp:peach_pit,cherry_stone
  endocrine_gland:thyroid,parathyroid_gland,adrenal_gland,prostate_gland,thymus_gland,pituitary,anterior_pituitary,pars_distilis,pars_intermedia,posterior_pituitary,pineal_gland,corpus_luteum,gonad
  endomorph:pudge endonuclease:restriction_endonuclease endorphin:beta_endorphin,enkephalin
  endoscope:arthroscope,colonoscope,culdoscope,gastroscope,laparoscope,proctoscope,sigmoidoscope
  endotracheal_tube:nasotracheal_tube enemy:besieger
  engine:aircraft_engine,automobile_engine,auxiliary_engine,generator,heat_engine,reaction_propulsion_engine
  engineer:aeronautical_engineer,aerospace_engineer,army_engineer,automotive_engineer,civil_engineer,electrical_engineer,marine_engineer,mechanical_engineer,metallurgist,mining_engineer,rocket_engineer
  engraver:lapidist engraving:dry_point,etching,halftone,linecut,steel_engraving,woodcut
  enlisted_man:charge_of_quarters,private,recruit enlisted_person:enlisted_man,enlisted_woman,kitchen_police,soldier
  enrollee:senior,student ensemble:sailor_suit entanglement:spider_web
  enteric_bacteria:escherichia,klebsiella,salmonella,shigella,erwinia enterotoxin:staphylococcal_enterotoxin
  enterovirus:poliovirus,coxsackievirus,echovirus
  entertainer:actor,actress,bassist,busker,cellist,dancer,attractor,drummer,flutist,guitarist,humorist,master_of_ceremonies,musician,performer,pianist,pleaser,saxophonist,singer,lead,trumpeter,violinist
  enthusiast:addict,backslapper,balletomane,fanatic,gadgeteer,shutterbug,sports_fan entomologist:lepidopterist
  entrance:archway,doorway,gateway,hatchway,pithead,portal,porte_cochere,service_door,stage_door,vomitory
  entrenchment:retrenchment envelope:window_envelope environmentalist:tree_hugger
  enzyme:adenosine_deaminase,amylase,cholinesterase,coagulase,collagenase,complement,catalase,cyclooxygenase,decarboxylase,de_iodinase,disaccharidase,elastase,enterokinase,histaminase,hyaluronidase,isomerase,kinase,lipase,lysozyme,monoamine_oxidase,nitrogenase,nuclease,oxidase,oxidoreductase,papain,penicillinase,pepsin,pepsinogen,phosphatase,plasmin,polymerase,protease,reductase,rennin,secretase,streptodornase,streptokinase,superoxide_dismutase,telomerase,transferase,trypsin,urease,zymase
  epacris:common_heath epaulet:shoulder_board ephedra:mahuang ephemerid:mayfly epicondyle:lateral_epicondyle
  epidermal_cell:melanoblast,melanocyte
  epigastric_vein:inferior_epigastric_vein,superficial_epigastric_vein,superior_epigastric_veins
  epithelial_cell:columnar_cell,cuboidal_cell,goblet_cell,hair_cell,squamous_cell,taste_cell
  epithelium:endothelium,mesothelium,neuroepithelium,decidua
  equal_area_projection:homolosine_projection,sinusoidal_projection
  equine:horse,stallion,mare,pony,donkey,jennet,mule,hinny,wild_ass,zebra,quagga
  equipment:apparatus,automation,cooling_system,fuel_system,game_equipment,paraphernalia,life_support_system,materiel,naval_equipment,packaging,photographic_equipment,radiotherapy_equipment,recorder,rescue_equipment,robotics_equipment,roofing,satellite,stock_in_trade,teaching_aid,test_equipment
  eraser:blackboard_eraser,ink_eraser,pencil_eraser erectile_organ:clitoris,penis eremite:anchorite ergot:rye_ergot
  erica:winter_heath,heather_bell,cross_leaved_heath eriogonum:wild_buckwheat erythroblast:sideroblast
  essential_amino_acid:arginine,histidine,isoleucine,leucine,lysine,methionine,phenylalanine,threonine,tryptophan,valine
  essential_oil:ilang_ilang,bitter_almond_oil,attar,clove_oil,costus_oil,eucalyptus_oil,oil_of_turpentine,wormwood_oil,linalool
  establishment:academy,institution,phrontistery,place_of_business,poorhouse,school_system,university
  ester:banana_oil,cellulose_ester,cyclohexanol_phthalate,ethyl_acetate,glyceryl_ester,maleate,nucleotide,urethane
  estrogen:diethylstilbestrol,estradiol,estriol,estrone,hexestrol,mestranol estuary:firth etching:aquatint
  ethanoate:acetin,lead_acetate ethanol:spirits_of_wine,absolute_alcohol,denatured_alcohol ethoxyethane:enflurane
  ethylene:trichloroethylene
  eubacteria:bacillus,coccus,coccobacillus,spirilla,clostridium,botulinus,clostridium_perfringens,cyanobacteria,phototrophic_bacteria,pseudomonad,xanthomonad,nitric_bacteria,nitrosobacteria,thiobacillus,spirillum,vibrio,corynebacterium,listeria,enteric_bacteria,endospore_forming_bacteria,rickettsia,chlamydia,mycoplasma,actinomycete,actinomyces,mycobacteria,myxobacteria,lactobacillus,streptococcus,spirochete
  eucalypt:flooded_gum,mallee,stringybark,smoothbark,peppermint_gum,marri,river_red_gum,mountain_swamp_gum,snow_gum,alpine_ash,white_mountain_ash,blue_gum,swamp_gum,spotted_gum,lemon_scented_gum,manna_gum
  evaluator:appraiser,authenticator,arbitrator,grader,panelist,reviewer,taster evangelist:televangelist
  even_toed_ungulate:pig,peccary,hippo,ruminant,cattle,ox,bull,cow,bison,sheep,ewe,ram,goat,antelope,gazelle,deer,moose,camel,llama,alpaca,giraffe
  evening_primrose:common_evening_primrose,sundrops
  everlasting:pink_and_white_everlasting,pearly_everlasting,cudweed,golden_everlasting,cascade_everlasting,rhodanthe,immortelle
  everlasting_pea:broad_leaved_everlasting_pea,narrow_leaved_everlasting_pea
  evil_spirit:bad_fairy,bogey,devil,cacodemon,kelpy,vampire ewer:cream_pitcher
  excavation:bore_hole,delf,diggings,ditch,mine,mineshaft,stone_pit,pool,root_cellar,well,working
  excavator:backhoe,dredge,steam_shovel excrescence:vegetation excretory_organ:flame_cell,kidney
  executioner:electrocutioner,hangman,headsman executive:corporate_executive,government_minister,rainmaker
  executor:executrix exercise_device:treadmill exfoliation:dander,dandruff exhaust_fan:attic_fan exhaust_hood:range_hood
  exhibitionist:streaker exile:refugee,remittance_man exit:outfall
  exocrine_gland:oil_gland,sweat_gland,lacrimal_gland,pancreas,bulbourethral_gland,cervical_glands,seminal_vesicle,digestive_gland,salivary_gland,mammary_gland,nabothian_gland,vestibular_gland
  expanse:slack_water
  expert:wizard,adjuster,consultant,agronomist,all_rounder,analyst,credit_analyst,financial_analyst,industry_analyst,market_analyst,anatomist,antiquary,arbiter,archer,bank_examiner,black_belt,kabbalist,reckoner,climatologist,computer_expert,connoisseur,coroner,cosmetologist,efficiency_expert,evaluator,exegete,gardener,genealogist,geographer,high_priest,horticulturist,designer,jurist,lapidary,liturgist,logician,marksman,mnemonist,mythologist,commentator,ombudsman,out_and_outer,parliamentarian,past_master,prosthetist,private_detective,pteridologist,pathfinder,scrutinizer,scrutineer,sleuth,specialist,talent,technocrat,therapist,trapshooter,old_timer
  explorer:conquistador,diver,potholer
  explosive:burster,explosive_compound,explosive_mixture,propellant_explosive,warhead,high_explosive,low_explosive,gunpowder,smokeless_powder,tetryl
  explosive_compound:cordite,dynamite,plastic_explosive,trinitrotoluene
  explosive_device:bomb,detonator,floating_mine,fuel_air_explosive,improvised_explosive_device,land_mine,petard,seal_bomb,shoe_bomb
  explosive_mixture:blasting_gelatin expressway:autobahn,autostrada,toll_road extension_ladder:aerial_ladder
  extensor_muscle:quadriceps exterior_door:back_door,half_door,front_door,side_door
  external_body_part:paw,arthromere,lip,labium,head,neck,breast,extremity,limb,leg,vertebrate_foot,foot,arm,hand,finger,toe,face
  external_combustion_engine:steam_engine external_organ:external_ear,precordium
  extracellular_fluid:interstitial_fluid,plasma extractor:forceps extraterrestrial_object:comet,meteoroid
  extremity:chelicera,mouthpart,fang,parapodium,dorsal_fin,pectoral_fin,pelvic_fin,caudal_fin,swimmeret,limb,leg,arm,digit,finger,toe
  exudate:liquidambar,eucalyptus_gum,balata,ammoniac,carrageenin,conima,euphorbium,frankincense,galbanum,ghatti,agar_agar,algin,cherry_tree_gum,chicle,guar_gum,gum_arabic,gum_butea,kino,mesquite_gum,mucilage,sterculia_gum,gutta_percha,opopanax,rubber,sangapenum,tragacanth
  eye:naked_eye,oculus_dexter,oculus_sinister,simple_eye,compound_eye
  fabric:baize,basket_weave,batik,batiste,belting,bombazine,boucle,broadcloth,brocade,buckram,bunting,calico,cambric,camelhair,camouflage,canvas,cashmere,cerecloth,challis,chambray,chiffon,chintz,cobweb,corduroy,cotton_flannel,cretonne,dungaree,dimity,etamine,faille,felt,vulcanized_fiber,flannel,flannelette,foulard,fustian,gabardine,gauze,georgette,gingham,grogram,grosgrain,haircloth,herringbone,homespun,hopsacking,jaconet,jacquard,khadi,khaki,knit,leatherette,linen,linsey_woolsey,lisle,mackintosh,macrame,madras,marocain,marseille,mohair,moire,moleskin,moquette,moreen,mousseline_de_sole,muslin,nankeen,mesh,ninon,oilcloth,organza,paisley,panting,pepper_and_salt,percale,permanent_press,pillow_lace,pilot_cloth,pique,plush,point_lace,pongee,poplin,rayon,repp,sacking,sailcloth,samite,sateen,satin,satinet,screening,scrim,seersucker,serge,shantung,sharkskin,sheeting,shirting,shirttail,silesia,silk,spandex,sponge_cloth,stammel,suede_cloth,suiting,taffeta,tammy,tartan,terry,ticking,toweling,tweed,upholstery_material,velour,velvet,velveteen,voile,wash_and_wear,waterproof,wincey,wire_cloth,worsted,yoke,pina_cloth
  facade:frontispiece face:countenance face_mask:bar_mask,birdcage_mask,face_guard,fencing_mask,ski_mask face_veil:niqab
  facia:aponeurosis facial_hair:beard,mustache,sideburn facial_muscle:cheek_muscle,masseter,platysma
  facial_vein:anterior_facial_vein,retromandibular_vein
  facility:airfield,arboretum,athletic_facility,backroom,broadcasting_station,cafeteria_facility,communication_equipment,depository,drive_in,fire_station,first_aid_station,forum,gas_system,golf_course,military_installation,observation_station,police_station,power_station,power_system,practice_range,racetrack,recreational_facility,rifle_range,service_station,sewage_system,source,substation,terminal,test_range,transportation_system,utility,water_supply
  factor:auctioneer,insurance_broker,investment_banker,real_estate_broker,ship_broker,stockbroker,syndic,travel_agent
  factory:assembly_plant,automobile_factory,cannery,chemical_plant,foundry,lumbermill,paper_mill,stamp_mill,steel_mill,sweatshop,textile_mill
  faddist:food_faddist failure:bankrupt,flash_in_the_pan,dud,underdog fairlead:snatch_block
  fairy:elf,gnome,tooth_fairy,water_spirit fake:fake_book fakir:dervish
  falcon:peregrine,gyrfalcon,sparrow_hawk,pigeon_hawk,caracara false_morel:helvella,discina false_nettle:ramie
  false_scorpion:book_scorpion false_vampire:big_eared_bat family:affine fan:electric_fan,exhaust_fan,punkah
  fan_palm:palmetto,palmyra,carnauba_palm,caranday,gebang_palm,latanier,talipot,saw_palmetto,thatch_palm,key_palm
  fancier:animal_fancier,bird_fancier,technophile fang:toxicognath
  farm:chicken_farm,croft,dairy,farmplace,grange,home_farm,piggery,ranch,sewage_farm,sheepwalk,stud_farm,truck_farm,vineyard
  farm_building:barn,chicken_coop,stable farm_machine:binder,combine,harrow,haymaker,thresher
  farmer:contadino,agriculturist,dairyman,forester,plantation_owner,rancher,smallholder,small_farmer,sower,stockman,tenant_farmer
  farmhand:dairymaid,farmerette,gleaner,plowman,vintager,waterer fascist:falangist,fascista,storm_trooper
  fashion_model:supermodel
  fastening:barrette,bicycle_clip,bitt_pin,break_seal,buckle,bulldog_clip,button,clasp,clothespin,corrugated_fastener,cotter_pin,cringle,dowel,stopping,gasket,hairpin,hair_slide,hasp,hatpin,hood_latch,hook,hook_and_eye,knot,linchpin,link,lock,lockring,nut_and_bolt,paper_clip,paper_fastener,peg,piston_ring,safety_pin,sealing_wax,skewer,slide_fastener,snap_fastener,straight_pin,toggle_bolt,wrist_pin
  fat:edible_fat,animal_fat,cocoa_butter,leaf_fat,myelin,polyunsaturated_fat
  fat_soluble_vitamin:antiophthalmic_factor,calciferol,tocopherol,naphthoquinone father:dada,father_in_law,pater
  fatty_acid:saturated_fatty_acid,unsaturated_fatty_acid,trans_fatty_acid faucet:mixing_faucet,stopcock,water_faucet
  fault:inclined_fault,strike_slip_fault
  feather:down_feather,aftershaft,contour_feather,bastard_wing,hackle,flight_feather,scapular
  feather_palm:coyol,grugru,areca,piassava_palm,oil_palm,babassu,cohune_palm,date_palm,ivory_palm
  featherfoil:water_gillyflower,water_violet feature:chin,brow,cheek
  fecal_matter:dog_shit,crap,droppings,meconium,melena federal_agent:federal_official,trustbuster
  feed:blood_meal,corn_gluten_feed,cattle_cake,creep_feed,feed_grain,silage,oil_cake,horse_bean,hay,stover,slop,cud,bird_feed,petfood
  feedback_circuit:control_circuit feldspar:orthoclase,plagioclase feline:big_cat female:female_mammal
  female_aristocrat:czarina,noblewoman,queen,queen_consort,queen_dowager,queen_regent
  female_child:farm_girl,moppet,schoolgirl female_genitalia:puss,vulva female_internal_reproductive_organ:uterus
  female_offspring:daughter female_person:female_child,foster_sister,girl,lady,schoolgirl,wife,woman
  female_sibling:sister fence:chainlink_fence,party_wall,picket_fence,rail_fence,retaining_wall,stone_wall
  fence_lizard:western_fence_lizard,eastern_fence_lizard fencing_sword:epee,saber fender:mudguard
  fenestra:fenestra_ovalis,fenestra_rotunda fennel:common_fennel
  fern:pecopteris,film_fern,bristle_fern,osmund,crape_fern,crepe_fern,curly_grass,pine_fern,climbing_fern,aquatic_fern,grape_fern,flowering_fern,giant_scrambling_fern,umbrella_fern,polypody,strap_fern,lecanopteris,snake_polypody,golden_polypody,staghorn_fern,felt_fern,grass_fern,spleenwort,scale_fern,scolopendrium,hard_fern,doodia,chain_fern,tree_fern,davallia,hay_scented,pasture_brake,bracken,false_bracken,shield_fern,wood_fern,lady_fern,glade_fern,bladder_fern,silvery_spleenwort,oak_fern,limestone_fern,ostrich_fern,sensitive_fern,canker_brake,holly_fern,leatherleaf_fern,woodsia,oleander_fern,sword_fern,leather_fern,maidenhair,annual_fern,lip_fern,lace_fern,bamboo_fern,mountain_parsley_fern,hand_fern,cliff_brake,button_fern,silver_fern,golden_fern,gold_fern,spider_brake,ribbon_fern,potato_fern,marsh_fern,christella,mountain_fern,beech_fern
  fern_ally:whisk_fern,horsetail,club_moss,quillwort fern_family:horsetail_family,clubmoss_family,quillwort_family
  ferric_oxide:rust ferrocyanide:potassium_ferrocyanide ferry:car_ferry fertility_drug:clomiphene fertilizer:organic
  fetal_membrane:allantois,embryonic_membrane fetoprotein:alpha_fetoprotein fetus:abortus feudal_lord:liege_lord
  fiber:byssus,bristle,optical_fiber,loofa,cantala,bassine,coir,fibril,lint,man_made_fiber,natural_fiber,oakum,raveling
  fiber_bundle:trigonum_cerebrale,nerve fibril:chromatid,myofibril,rhizoid,hypha,paraphysis fibrous_tissue:trabecula
  fiduciary:executor,steward,trustee field_corn:dent_corn,flint_corn,soft_corn fielder:catcher,infielder,outfielder
  fig_marigold:ice_plant
  fig_tree:common_fig,golden_fig,banyan_tree,pipal,rubber_plant,mistletoe_fig,rusty_rig,sycamore_fig
  fighter_aircraft:interceptor,kamikaze,stealth_fighter fighter_pilot:dogfighter filago:herba_impia
  file_server:dedicated_file_server,non_dedicated_file_server filefish:leatherjacket filing:metal_filing
  filing_cabinet:card_index,vertical_file fillet_of_sole:grey_sole
  film:bitewing,footage,microfilm,motion_picture_film,negative,orthochromatic_film,panchromatic_film,positive,reel,roll_film,sequence
  film_maker:auteur,film_director
  filter:air_filter,bacteria_bed,coffee_filter,drain_basket,filter_bed,fuel_filter,light_filter,oil_filter,strainer,water_filter
  filtrate:percolate filum:pilus fin_keel:centerboard financier:banker,broker_dealer,city_man,cashier
  finch:chaffinch,brambling,lintwhite,siskin,red_siskin,redpoll,goldfinch,pine_siskin,house_finch,purple_finch,serin,crossbill,bullfinch,junco,vesper_sparrow,white_throated_sparrow,white_crowned_sparrow,chipping_sparrow,field_sparrow,song_sparrow,swamp_sparrow,indigo_bunting,ortolan,reed_bunting,yellow_bunting,yellow_breasted_bunting,snow_bunting,grosbeak,cardinal_grosbeak,pyrrhuloxia,towhee,honeycreeper
  finger:thumb,index,ring_finger,middle_finger,little_finger fingernail:thumbnail
  fipple_flute:treble_recorder,pennywhistle fir:silver_fir,bristlecone_fir fire:cookfire fire_engine:ladder_truck
  fire_iron:poker firearm:autoloader,muzzle_loader,pistol,repeating_firearm,rifle,riot_gun,shotgun,smoothbore,twenty_two
  firecracker:cannon_cracker,cherry_bomb firefighter:fire_chief fireplace:fire
  firewood:cordwood,backlog,firebrand,pine_knot firework:catherine_wheel,firecracker,skyrocket,sparkler,squib
  firing_range:rocket_range,shooting_range firm_omelet:western_omelet first_aid_station:dressing_station
  first_sergeant:orderly_sergeant
  fish:bottom_dweller,bottom_lurkers,cartilaginous_fish,fingerling,game_fish,food_fish,rough_fish,mouthbreeder,spawner,northern_snakehead,bony_fish,climbing_perch
  fish_cake:codfish_ball fish_genus:genus_gasterosteus fish_liver_oil:tuna_oil fish_loaf:salmon_loaf
  fish_lure:dry_fly,jig,streamer_fly,wet_fly fish_steak:flitch fish_stew:bouillabaisse,matelote fisherman:troller
  fishery:pearl_fishery fishing_boat:trawler fishing_line:handline,night_line,trawl fishing_rod:fly_rod,spinning_rod
  fishnet:drift_net,gill_net,landing_net,seine,trammel_net,dragnet
  fitting:electric_socket,gas_fitting,outlet_box,pipefitting,expansion_slot,wall_socket five_finger:goose_tansy
  fixing_agent:sodium_thiosulphate fixture:bathroom_fixture,lighting_fixture,plumbing_fixture,soap_dish
  fizgig:harpoon,leister flag:battle_flag,black_flag,colors,fanion,oriflamme,pennant,tricolor,white_flag,yellow_jack
  flag_officer:full_admiral,fleet_admiral,rear_admiral,vice_admiral flag_smut_fungus:wheat_flag_smut
  flagellate:dinoflagellate,zoomastigote,hypermastigote,polymastigote,costia,giardia,trichomonad
  flagellated_cell:choanocyte flannelette:winceyette
  flap:barndoor,coattail,codpiece,earflap,dag,overlap,pocket_flap,tent_fly flaps:landing_flap flare:fuzee
  flashlight:penlight flask:canteen,hipflask,round_bottom_flask,vacuum_flask
  flat_solid:aquaplane,baffle,breadboard,notice_board,copperplate_engraving,cylinder_head,damper,disk,drafting_board,drainboard,plastic_film,fin_keel,fishplate,floorboard,gravure,storage_battery_grid,gusset_plate,halftone_engraving,ironing_board,laminate,license_plate,line_block,membrane,mortarboard,nameplate,palette,panel,planchette,photographic_plate,plate_glass,plate_iron,pleximeter,scoreboard,sheet_metal,springboard,stencil,wake_board,wallboard,wood_block,workboard
  flatbread:flatbrod,bannock,chapatti,pita flatfish:flounder,fillet_of_sole,halibut flatterer:sycophant
  flatware:plate,saucer flatworm:planarian,trematode,tapeworm
  flavorer:cola_extract,anchovy_paste,bouillon_cube,condiment,fines_herbes,peppermint_oil,spearmint_oil,lemon_oil,wintergreen_oil,table_salt,celery_salt,garlic_salt,onion_salt,seasoned_salt,sour_salt,five_spice_powder,stick_cinnamon,gingerroot,powdered_ginger,bay_leaf,healing_herb,coriander_seed,fennel_seed,fenugreek_seed,mustard_seed,savoury,cardamum,red_pepper,chili_powder,curry_powder,almond_extract,aniseed,star_aniseed,juniper_berries,sesame_seed,caraway_seed,poppy_seed,dill_weed,dill_seed,celery_seed,lemon_extract,monosodium_glutamate,vanilla_bean,vanilla_extract,sweetening,cassareep,tea_leaf
  flea:dog_flea,cat_flea,chigoe,sticktight_flea flicker:yellow_shafted_flicker,gilded_flicker,red_shafted_flicker
  flight_attendant:stewardess flight_feather:primary,tail_feather flint:gunflint,firestone,flintstone
  floating_mine:magnetic_mine flooded_gum:rose_gum,cider_gum,forest_red_gum
  floor:bell_deck,dance_floor,parquet,truck_bed floor_cover:mat floor_plan:ground_plan floral_leaf:petal,sepal
  flounce:jabot,peplum flounder:yellowtail_flounder,plaice,turbot,sand_dab,lemon_sole
  flour:plain_flour,wheat_flour,soybean_meal,semolina
  flower:bloomer,lesser_celandine,anemone,rue_anemone,columbine,rocket_larkspur,delphinium,nigella,spathiphyllum,calla_lily,mountain_sandwort,pine_barren_sandwort,seabeach_sandwort,rock_sandwort,thyme_leaved_sandwort,pink,lychnis,sandwort,soapwort,silene,cowherb,fig_marigold,globe_amaranth,scarlet_musk_flower,umbrellawort,maravilla,portulaca,spring_beauty,wallflower,prairie_rocket,western_wall_flower,heliophila,damask_violet,candytuft,sweet_alyssum,gillyflower,schizopetalon,corydalis,horn_poppy,composite,common_ageratum,ammobium,aster,calendula,catananche,bluebottle,corn_marigold,crown_daisy,chop_suey_greens,mistflower,cosmea,brass_buttons,billy_buttons,dahlia,cape_marigold,blue_daisy,kingfisher_daisy,filago,gazania,tidytips,ox_eyed_daisy,yellow_ageratum,cineraria,coneflower,white_topped_aster,cornflower_aster,painted_daisy,tithonia,stemless_daisy,ursinia,xeranthemum,zinnia,blazing_star,bartonia,cyclamen,sowbread,shortia,centaury,gentian,begonia,wandflower,coral_drops,bellwort,tuberose,commelina,scabious,woodland_star,achimenes,lace_flower_vine,streptocarpus,scorpionweed,snapdragon,calceolaria,gerardia,toadflax,veronica,bush_violet,petunia,butterfly_flower,verbena,valerian,red_valerian
  flower_arrangement:bouquet,flower_chain flower_bud:clove flower_chain:daisy_chain,festoonery
  flower_cluster:raceme,thyrse flower_garden:parterre flower_stalk:peduncle flowerbed:rose_bed,tulip_bed
  flowering_cherry:fuji,oriental_cherry,rosebud_cherry
  flowering_shrub:bird_of_paradise,pride_of_barbados,common_laburnum,sapphire_berry fluid:coolant,ichor
  flunitrazepan:rophy fluorescein:eosin
  fluoride:boron_trifluoride,hydrogen_fluoride,stannous_fluoride,sulfur_hexafluoride
  fluorocarbon:chlorofluorocarbon,hydrofluorocarbon,perfluorocarbon,tetrafluoroethylene
  fluorochrome:fluorescein_isothiocyanate flute:fife,nose_flute,piccolo flux:soldering_flux
  fly:housefly,tsetse_fly,blowfly,flesh_fly,tachina_fly,botfly,warble_fly,cleg,bee_fly,horn_fly
  fly_honeysuckle:swamp_fly_honeysuckle flycatching_warbler:redstart
  flying_fish:monoplane_flying_fish,biplane_flying_fish flying_phalanger:flying_mouse flywheel:fluid_flywheel
  foal:filly,colt foam:soapsuds,spume,white_water foghorn:diaphone foil:aluminum_foil,gold_foil,tinfoil
  folder:file_folder,matchbook folding_chair:camp_chair,deck_chair,yacht_chair folk_dancer:morris_dancer,square_dancer
  folk_writer:folk_poet follicle:hair_follicle
  follower:cultist,disciple,buff,flatterer,stooge,inferior,janissary,myrmidon,respecter,submitter,tagalong,vassal
  fondue:beef_fondue fontanelle:anterior_fontanelle,sphenoid_fontanelle
  food:leftovers,fresh_food,convenience_food,bitter_chocolate,chocolate_candy,chocolate_liquor,cocoa_powder,bittersweet_chocolate,couverture,milk_chocolate,white_chocolate,baked_goods,alimentary_paste,health_food,junk_food,breakfast_food,produce,dika_bread,panfish,stockfish,anchovy,mullet,alewife,schrod,haddock,hake,rock_salmon,red_salmon,chinook_salmon,silver_salmon,smoked_salmon,kippered_salmon,shad,smelt
  food_fish:groundfish,barracouta
  food_product:starches,coloring,tomato_concentrate,cornmeal,farina,matzo_meal,rolled_oats,pea_flour,pinole,roughage,frozen_food,canned_food,dehydrated_food,carob_powder,tapioca,coconut_water,flavorer,tomato_paste,coconut_milk,egg_white,egg_yolk,soya_milk,formula,curd,concoction,perishable
  food_turner:fish_slice,pancake_turner,spatula foodstuff:greengrocery,packaged_goods
  fool:clown,flibbertigibbet,fathead,meshuggeneh,morosoph,wally foot:splayfoot football_coach:line_coach
  football_official:back_judge,field_judge,head_linesman,line_judge,side_judge
  football_player:ball_carrier,cornerback,flanker_back,football_hero,kicker,linebacker,lineman,quarterback,pass_receiver,running_back,tackler,tailback,wingback
  footboard:running_board footbridge:gangplank,jet_bridge footgear:flats,overshoe foothold:toehold footwear:hosiery
  foram:globigerina,nummulite foramen:interventricular_foramen,foramen_magnum
  forceps:lion_jaw_forceps,mouse_tooth_forceps
  fore_and_aft_sail:gaffsail,gaff_topsail,jib,lateen,lugsail,spritsail,staysail
  forebear:grandfather,grandmother,grandparent,great_grandparent forecaster:astrologer,fortuneteller
  forefather:antediluvian forelimb:foreleg forelock:quiff foreman:baas,ganger,straw_boss foreperson:forewoman
  forerunner:predecessor forest:greenwood,riparian_forest,silva,tree_farm forestiera:tanglebush
  fork:carving_fork,salad_fork,tablefork,toasting_fork formalwear:balldress,tuxedo,dress_suit
  formulation:cleansing_agent,glycerinated_gelatin,nebula,polish,smelling_salts
  fortification:defilade,entrenchment,escarp,fieldwork,foxhole,funk_hole,lunette,palisade,breastwork,redoubt,stockade
  fortified_wine:malmsey,port_wine,sherry,muscatel fortress:martello_tower,presidio fortuneteller:palmist,sibyl
  fossil_fuel:coal,natural_gas fossorial_mammal:naked_mole_rat foster_child:foster_daughter,foster_son
  foster_parent:foster_father,foster_mother foundation:raft_foundation,railroad_bed,roadbed foundation_garment:corset
  founder:cofounder,colonizer,foundress foundry:bell_foundry,iron_foundry fountain:drinking_fountain
  fox:black_fox,silver_fox,prairie_fox,kit_fox,white_fox,grey_fox
  fox_terrier:smooth_haired_fox_terrier,wire_haired_fox_terrier foxglove:common_foxglove,yellow_foxglove
  foxtail:meadow_foxtail,bristlegrass,giant_foxtail,yellow_bristlegrass,green_bristlegrass,foxtail_millet
  foxtail_millet:golden_wonder_millet
  fragment:bit,brickbat,cinder,clast,ember,filing,paring,restriction_fragment,scraping,spall,spark frame:chase
  framework:airframe,arbour,bustle,climbing_frame,clotheshorse,coaming,cornice,derrick,doorframe,cowcatcher,framing,frame,gantry,grate,gun_carriage,handbarrow,hayrig,latticework,mounting,picture_frame,rack,ribbing,sash,sawhorse,stocks,stretcher,tambour,tenter,undercarriage,baby_walker,window_frame
  frangipani:temple_tree,pagoda_tree freak:leviathan free_reed_instrument:accordion,bandoneon,harmonica,harmonium
  free_spirit:free_liver freeman:freedman freetail:guano_bat,pocketed_bat
  freight_car:boxcar,cattle_car,coal_car,flatcar,gondola,refrigerator_car,tank_car freight_train:freight_liner
  fresh_bean:green_bean,yellow_bean,butterbean,green_soybean fresh_water:rain,condensate
  freshwater_bass:largemouth_bass,smallmouth_bass
  freshwater_fish:bream,freshwater_bass,carp,buffalofish,muskellunge,pickerel,catfish,sunfish,brook_trout,lake_trout,lake_herring
  freshwater_mussel:pearly_shelled_mussel,thin_shelled_mussel,zebra_mussel friar:friar_preacher
  fricassee:chicken_stew,turkey_stew friction_clutch:cone_clutch,disk_clutch,slip_clutch
  friedcake:donut,cruller,beignet,fritter
  friend:alter_ego,amigo,best_friend,buddy,companion,confidant,flatmate,roommate,schoolfriend fringe_tree:fringe_bush
  fringed_gentian:tufted_gentian
  fringed_orchis:white_fringed_orchis,ragged_orchid,prairie_orchid,snowy_orchid,purple_fringeless_orchid,purple_fringed_orchid
  fritillary:rice_grain_fritillary,mission_bells,stink_bell,crown_imperial,white_fritillary,guinea_hen_flower,brown_bells,adobe_lily,scarlet_fritillary
  fritter:apple_fritter,corn_fritter
  frog:true_frog,leptodactylid_frog,barking_frog,crapaud,tailed_frog,true_toad,obstetrical_toad,midwife_toad,fire_bellied_toad,spadefoot,tree_toad,western_narrow_mouthed_toad,eastern_narrow_mouthed_toad,sheep_frog,tongueless_frog
  front:fore,clock_face,dial,facade,nose_cone,shirtfront,shopfront front_tooth:bucktooth
  frozen_dessert:sorbet,ice_cream,ice_cream_cone,sherbert,ice_lolly,ice_milk,parfait,ice_cream_sundae,banana_split,frozen_pudding,frozen_custard,ice_cream_cake
  fruit:juniper_berry,baneberry,achene,mealie,prairie_gourd,blue_fig,acorn,rose_hip,wild_cherry,marasca,hagberry,chokecherry,rowanberry,buffalo_nut,fruitlet,seed,aggregate_fruit,simple_fruit,drupe,pome,seedpod,pyxidium,accessory_fruit,buckthorn_berry,schizocarp
  fruit_bar:apricot_bar,date_bar fruit_bat:flying_fox,harpy_bat fruit_drink:limeade,orangeade
  fruit_fly:apple_maggot,medfly,drosophila,vinegar_fly
  fruit_juice:apple_juice,cranberry_juice,grape_juice,grapefruit_juice,orange_juice,pineapple_juice
  fruit_tree:custard_apple,avocado_tree,durian,toothbrush_tree,olive_tree,anchovy_pear,pitanga,rose_apple,jaboticaba,true_guava,guava,cattley_guava,pomegranate_tree,mangosteen,mammee_apple,papaia,mulberry,breadfruit,jackfruit,marang,coco_plum,quince,loquat,apple_tree,medlar_tree,plum_tree,plumcot,apricot_tree,cherry_tree,almond_tree,peach_tree,nectarine_tree,pear_tree,genipa,carambola,bilimbi,citrus_tree,wild_mango,akee,longan,litchi,honey_berry,rambutan,pulasan,mango_tree,hog_plum,mombin,persimmon,star_apple,sapodilla,canistel
  fruiting_body:ascocarp,acervulus,basidiocarp,aecium fruitwood:applewood fuchsia:konini
  fudge:chocolate_fudge,divinity_fudge,penuche
  fuel:biomass,coal_gas,diesel_oil,fossil_fuel,gasohol,gasoline,illuminant,kerosene,nuclear_fuel,red_fire,combustible,firelighter,water_gas,firewood,kindling
  fuel_oil:gas_oil fugitive_from_justice:absconder,escapee fullerene:buckminsterfullerene,carbon_nanotube
  fulminate:mercury_fulminate
  fungus:ergot,black_root_rot_fungus,sclerotinia,earthball,stalked_puffball,false_truffle,mucor,rhizopus,slime_mold,pond_scum_parasite,potato_wart_fungus,white_fungus,water_mold,white_rust,pythium,clubroot_fungus,truffle,coral_fungus,tooth_fungus,lichen,true_fungus,basidiomycete,shiitake,scaly_lentinus,pink_disease_fungus,bottom_rot_fungus,potato_fungus,coffee_fungus,sac_fungus,ascomycete,brown_root_rot_fungus,false_morel,lorchel,gyromitra,gasteromycete,stinkhorn,puffball,earthstar,hen_of_the_woods,agaric,bolete,jelly_fungus,rust_fungus,smut_fungus,felt_fungus,mildew,verticillium,monilia,candida,blastomycete,yellow_spot_fungus,green_smut_fungus,dry_rot,rhizoctinia,earthtongue
  fungus_family:mushroom_pimple fungus_genus:slime_mushroom,ring_stalked_fungus,roof_mushroom
  fur:astrakhan,beaver_fur,ermine,lambskin,lapin,muskrat fur_coat:mink_coat,sable_coat furan:nitrofuran furcula:wishbone
  furnace:athanor,blast_furnace,cremation_chamber,cupola,electric_furnace,firebox,forge,gas_furnace,incinerator,kiln,oil_burner,open_hearth_furnace,reverberatory_furnace,tank_furnace
  furniture:baby_bed,bedroom_furniture,bedstead,dining_room_furniture,etagere,fitment,hallstand,lawn_furniture,office_furniture,sectional,wall_unit,washstand
  furrow:cut fuse:cartridge_fuse,circuit_breaker,plug_fuse future:oil_future,soybean_future,wheat_future
  fuze:detonating_fuse,safety_fuse,time_fuse gable:bell_gable,corbie_gable,pediment gable_roof:gambrel
  gadoid:codling,burbot,silver_hake,torsk,rattail gaillardia:blanket_flower gall:oak_apple galleon:carrack
  gallinaceous_bird:poultry,jungle_fowl,chick,rooster,hen,turkey,ocellated_turkey,guan,curassow,chachalaca,megapode,hoatzin,columbiform_bird,pigeon,dove
  gallinule:moorhen,purple_gallinule gallows:gallows_tree galvanometer:astatic_galvanometer,moving_coil_galvanometer
  gambler:ex_gambler,prize_winner,bettor,bookie,crapshooter,croupier,odds_maker,crap_shooter,sporting_man
  gambling_house:casino game:big_game,game_bird
  game_bird:black_grouse,ptarmigan,capercaillie,spruce_grouse,sage_grouse,ruffed_grouse,sharp_tailed_grouse,prairie_chicken,phasianid,tinamou
  game_equipment:backboard,billiard_ball,black,bocce_ball,bowling_ball,bowling_equipment,chequer,chessman,poker_chip,cricket_ball,croquet_ball,field_hockey_ball,goal,golf_ball,handball,horseshoe,jackstones,lacrosse_ball,medicine_ball,ninepin_ball,pinball_machine,ping_pong_ball,polo_ball,pool_ball,punch_bag,quoit,racquetball,roulette_ball,roulette_wheel,rugby_ball,softball,squash_ball,taw,volleyball_net
  gameboard:backgammon_board,checkerboard,cribbage_board,dartboard,go_board,monopoly_board,pegboard,punchboard
  gamekeeper:warrener gamete:anisogamete,isogamete,sperm,ovum,spermatid,oosphere,antherozoid
  gametocyte:oocyte,spermatocyte gametoecium:gynoecium,androecium gametophore:antheridiophore
  gametophyte:megagametophyte,microgametophyte gamma_globulin:immunoglobulin gamma_hydroxybutyrate:scoop
  ganglion:autonomic_ganglion,basal_ganglion gangster:apache,yakuza,yardie gannet:solan
  ganoid:bowfin,paddlefish,sturgeon,gar garage:carport
  garden:flower_garden,formal_garden,grove,herb_garden,hop_garden,kitchen_garden,landscaping,market_garden,pot_farm,rock_garden,roof_garden,rose_garden,sunken_garden,tea_garden,topiary
  garden_plant:bedder garden_snail:brown_snail garden_tool:hedge_trimmer,lawn_mower gardener:transplanter
  gardenia:cape_jasmine garlic:garlic_clove
  garment:breechcloth,burqa,camlet,diaper,haik,hand_me_down,ironing,jump_suit,kanzu,laundry,leging,leotard,mending,motley,neckwear,overgarment,peplos,raglan,reversible,romper_suit,sackcloth,scapulary,separate,silks,stomacher,straitjacket,sunsuit,swaddling_clothes,sweat_suit,undergarment,weeds,wet_suit,wraparound
  garmentmaker:cloakmaker,dressmaker,stitcher,tailor
  garnet:almandite,andradite,carbuncle,cinnamon_stone,pyrope,rhodolite garter_snake:common_garter_snake,ribbon_snake
  gas:atmosphere,propane,afterdamp,firedamp,arsine,nitric_oxide,blow_gas,butylene,cyanogen,exhaust_fumes,air,compressed_gas,producer_gas,greenhouse_gas,liquefied_petroleum_gas,ideal_gas,ozone,phosgene,phosphine,poison_gas,propylene,mephitis,sewer_gas,sublimate,tear_gas
  gas_burner:bunsen_burner,gas_ring,pilot_burner gas_discharge_tube:cathode_ray_tube,glow_lamp,glow_tube
  gasket:head_gasket gasoline:leaded_gasoline,napalm,unleaded_gasoline gasoline_engine:put_put
  gastric_artery:right_gastric_artery,left_gastric_artery,short_gastric_artery
  gastric_vein:left_gastric_vein,pyloric_vein gastrointestinal_hormone:gastrin,cholecystokinin,secretin,ghrelin,motilin
  gastropod:abalone,conch,snail,neritid,triton,moon_shell,common_limpet,keyhole_limpet,river_limpet,sea_slug,sea_hare,bubble_shell,physa,cowrie,solenogaster
  gate:lock_gate,lychgate,portcullis,postern,tailgate,tail_gate,tollgate,turnpike,turnstile,wicket_door gatehouse:lodge
  gatepost:hinging_post,shutting_post gathered_skirt:dirndl
  gauge:anemometer,depth_gauge,dipstick,gasoline_gauge,pressure_gauge,rain_gauge,strain_gauge,surface_gauge,vacuum_gauge,water_gauge,wire_gauge
  gauge_boson:gluon,graviton,intermediate_vector_boson,photon gauze:petrolatum_gauze gay_man:closet_queen,nance
  gayfeather:dotted_gayfeather,dense_blazing_star gazania:treasure_flower gazelle:springbok
  gear:bevel_gear,escape_wheel,pinion,planetary_gear,rack_and_pinion,spur_gear,sun_gear,worm_gear,worm_wheel
  gear_mechanism:first_gear,gearset,high_gear,reverse,second_gear,steering_gear,third_gear,transmission
  gearing:epicyclic_train,reduction_gear gecko:flying_gecko,banded_gecko gelatin_dessert:jello
  gelechiid:grain_moth,potato_moth gempylid:snake_mackerel,escolar,oilfish gemstone:cabochon,opaque_gem,transparent_gem
  gene:dominant_gene,allele,genetic_marker,homeotic_gene,lethal_gene,linkage_group,modifier_gene,mutant_gene,nonallele,operator_gene,oncogene,polygene,proto_oncogene,recessive_gene,regulatory_gene,repressor_gene,structural_gene,suppressor_gene,transgene,holandric_gene
  general_anesthetic:inhalation_anesthetic,ketamine general_officer:brigadier,general,lieutenant_general,major_general
  general_practitioner:country_doctor,family_doctor general_purpose_bomb:blockbuster
  generator:alternator,dynamo,magneto,turbogenerator,aerogenerator geneticist:cytogeneticist
  geniculate_body:lateral_geniculate_body,medial_geniculate_body genie:shaitan,eblis genipa:genipap_fruit
  genitalia:pudendum,female_genitalia,male_genitalia genitor:father,mother,parent genius:prodigy
  genre:abstractionism,chinoiserie,folk_art,genre_painting,landscape_painting,magic_realism,modernism,outsider_art,pointillism,postmodernism,primitivism,synthetism
  gentian:gentianella,bottle_gentian,closed_gentian,great_yellow_gentian,marsh_gentian,soapwort_gentian,striped_gentian,agueweed,felwort,fringed_gentian,spurred_gentian
  gentleman:gent,gentleman_at_arms geographer:cartographer
  geological_formation:aquifer,cave,cliff,delta,diapir,folium,foreshore,ice_mass,lakefront,massif,monocline,natural_depression,natural_elevation,oceanfront,range,ridgeline,slope,outflow,talus,mineral_vein,volcanic_crater,water_table
  geologist:geophysicist,hydrologist,petroleum_geologist geophysicist:seismologist
  geranium:cranesbill,rose_geranium,fish_geranium,ivy_geranium,apple_geranium,lemon_geranium,storksbill
  gerbil:jird,tamarisk_gerbil germ_layer:ectoderm,mesoderm,endoderm germander:wall_germander,cat_thyme,wood_sage
  giant_hyssop:yellow_giant_hyssop,anise_hyssop giant_silkworm:ailanthus_silkworm
  giant_silkworm_moth:cynthia_moth,atlas_moth gibberellin:gibberellic_acid gigolo:lounge_lizard
  gillyflower:brompton_stock ginger:common_ginger,galangal,lesser_galangal,red_ginger,shall_flower gingersnap:brandysnap
  ginglymus:knee,elbow,interphalangeal_joint giraffe:okapi
  girl:belle,bimbo,tchotchkeleh,chit,colleen,dame,flapper,lass,maiden,mill_girl,party_girl,peri,ring_girl,sex_kitten,soubrette,sweater_girl,tomboy,valley_girl
  glacier:continental_glacier gland:green_gland,silk_gland,exocrine_gland,endocrine_gland,thyroid,pancreas
  glans:glans_clitoridis,glans_penis glasses:bifocals,lorgnette,pince_nez glassware:cut_glass gliding_joint:ankle,wrist
  globe_lily:white_globe_lily,yellow_globe_lily,rose_globe_lily globe_mallow:prairie_mallow globule:bubble
  globulin:alpha_globulin,serum_globulin,myosin,transferrin glory_pea:desert_pea
  glove:batting_glove,gauntlet,golf_glove,kid_glove glucocorticoid:corticosterone,prednisolone,prednisone
  glucose:corn_sugar,dextrose,blood_sugar glucoside:amygdalin,saponin glue:animal_glue,casein_glue,fish_glue,marine_glue
  glume:lemma gluten:corn_gluten,wheat_gluten gluteus:gluteus_maximus,gluteus_medius,gluteus_minimus
  glyceryl_ester:butyrin,glyceride,glycerin_jelly,glycerite,glycerogelatin,palmitin,stearin,margarin,triolein,tripalmitin,tristearin
  glycoprotein:mucin,erythropoietin,lectin,mucoid glycoside:glucoside,nucleoside,strophanthin
  glyptic_art:cameo,glyph,glyptics,intaglio gnat:punkie,midge,psychodid,sand_fly,black_fly goal:basketball_hoop
  goat:billy_goat,nanny_goat,domestic_goat,wild_goat goat_antelope:mountain_goat,goral,serow,takin
  goatfish:red_goatfish,yellow_goatfish goatsucker:whippoorwill,bullbat,poorwill goby:mudskipper
  godchild:goddaughter,godson goddess:earth_goddess godparent:godfather,godmother gold:pure_gold,gold_dust,green_gold
  gold_braid:aiguilette,soutache gold_foil:gold_leaf gold_miner:forty_niner
  golden_aster:grass_leaved_golden_aster,sickleweed_golden_aster golden_saxifrage:water_carpet
  goldenbush:camphor_daisy,yellow_spiny_daisy
  goldenrod:silverrod,meadow_goldenrod,alpine_goldenrod,grey_goldenrod,sweet_goldenrod,seaside_goldenrod,narrow_goldenrod,rough_stemmed_goldenrod,showy_goldenrod,tall_goldenrod,zigzag_goldenrod
  golf_club:brassie,number_one_wood,driving_iron,long_iron,mashie,mashie_niblick,metal_wood,midiron,niblick,pitching_wedge,putting_iron,sand_wedge,short_iron
  golf_course:links golf_equipment:golf_club golf_hole:dogleg golfer:golf_pro,hacker,medal_winner gonad:ovotestis
  gonadotropin:follicle_stimulating_hormone,human_chorionic_gonadotropin,luteinizing_hormone
  good_person:benefactor,giver,good_egg,mensch,plaster_saint,holy_man,square_shooter,trouper
  goose:gosling,gander,greylag,blue_goose,brant,barnacle_goose
  goosefoot:pigweed,wormseed,good_king_henry,feather_geranium,strawberry_blite,oak_leaved_goosefoot,sowbane,nettle_leaved_goosefoot,red_goosefoot,stinking_goosefoot
  gorge:gulch gorgonian:sea_feather,sea_fan
  gorilla:western_lowland_gorilla,eastern_lowland_gorilla,mountain_gorilla,silverback gossiper:scandalmonger,tattletale
  goulash:beef_goulash,pork_and_veal_goulash,porkholt gourd_family:cucurbit
  gourd_vine:prairie_gourd_vine,melon_vine,squirting_cucumber,bottle_gourd,balsam_apple,balsam_pear
  government_agent:government_man,revenuer
  government_building:capitol,chancellery,courthouse,customhouse,diplomatic_building,town_hall
  government_minister:cabinet_minister,finance_minister,foreign_minister government_office:jobcentre,land_office
  governor:governor_general,military_governor,nawab,satrap gown:ball_gown,bridal_gown,dinner_dress,mantua,tea_gown
  goy:shegetz grader:woolsorter graft:autograft,homograft,heterograft grain:granule grain_moth:angoumois_moth
  grain_sorghum:durra,feterita,hegari,kaoliang,milo,shallu grainy_club:soldier_grainy_club
  grainy_club_mushrooms:grainy_club grama:blue_grama,black_grama gramineous_plant:noble_cane
  grand_piano:baby_grand,concert_grand grandchild:granddaughter,grandson,great_grandchild granter:grantor
  grantor:alienor granulated_sugar:powdered_sugar granule:microsome,chondrule,plastid
  grape:bullace_grape,slipskin_grape,muscat_grape,ribier,sultana,flame_tokay
  grape_fern:moonwort,daisyleaf_grape_fern,leathery_grape_fern,rattlesnake_fern
  grape_hyacinth:common_grape_hyacinth,tassel_hyacinth grapevine:fox_grape,muscadine,vinifera
  graphic_art:graphics,print,scene graphics:computer_graphics graphite:pencil_lead grapnel:crampon
  grass:beach_grass,bunchgrass,midgrass,shortgrass,sword_grass,tallgrass,goat_grass,wheatgrass,bent,broom_grass,tall_oat_grass,brome,grama,reed_grass,burgrass,sandbur,windmill_grass,pampas_grass,plumed_tussock,devil_grass,giant_star_grass,orchard_grass,crabgrass,lyme_grass,wild_rye,love_grass,plume_grass,fescue,sheep_fescue,silver_grass,velvet_grass,creeping_soft_grass,rye_grass,nimblewill,dallisgrass,knotgrass,fountain_grass,feathertop,reed_canary_grass,canary_grass,hardinggrass,timothy,bluegrass,meadowgrass,munj,bluestem,cordgrass,dropseed,rush_grass,buffalo_grass,cereal_grass,zoysia
  grass_snake:viperine_grass_snake grassfinch:zebra_finch grasshopper:short_horned_grasshopper,long_horned_grasshopper
  grating:radiator_grille grave:burial_chamber,mastaba gravel:bank_gravel graver:scauper gravy_boat:argyll
  grease:axle_grease great_ape:orangutan,gorilla,chimpanzee great_grandchild:great_granddaughter,great_grandson
  great_grandparent:great_grandmother,great_grandfather great_hall:apadana
  grebe:great_crested_grebe,red_necked_grebe,black_necked_grebe,dabchick,pied_billed_grebe
  green_algae:sea_lettuce,pond_scum,spirogyra,stonewort,desmid green_bean:snap_bean,string_bean,haricot_vert
  green_lacewing:goldeneye green_pea:split_pea green_tea:hyson greenfly:green_peach_aphid,pale_chrysanthemum_aphid
  greenhouse:hothouse greenling:kelp_greenling,painted_greenling
  greens:bean_sprout,alfalfa_sprout,beet_green,salad_green,lettuce,turnip_greens,common_sorrel
  grenade:hand_grenade,rifle_grenade grevillea:silk_oak greyhound:whippet grocer:greengrocer groomsman:best_man
  groove:costal_groove,sulcus,hilus grosbeak:evening_grosbeak,hawfinch,pine_grosbeak
  grouch:crabby_person,hothead,misanthrope ground_beetle:bombardier_beetle,calosoma
  ground_cherry:downy_ground_cherry,winter_cherry,cape_gooseberry,strawberry_tomato,tomatillo,yellow_henbane
  ground_pine:running_pine,ground_cedar,ground_fir,foxtail_grass
  groundcover:rupturewort,whitlowwort,pearlwort,baby_tears
  group:acyl,alcohol_group,aldehyde_group,alkyl,allyl,amino,amyl,azido_group,azo_group,benzyl,benzoyl_group,cacodyl_group,carbonyl_group,carboxyl,chromophore,cyano_group,glyceryl,hydrazo_group,hydroxyl,ketone_group,methylene_group,propyl,butyl,nitro_group,nitrite,uranyl,vinyl
  grove:apple_orchard,lemon_grove,orange_grove,peach_orchard growth:ingrowth growth_factor:nerve_growth_factor
  gruel:skilly,loblolly guan:piping_guan guard:bouncer,doorman,halberdier,screener,watchman
  guard_dog:kuvasz,attack_dog,housedog,schipperke,pinscher guardian_spirit:eudemon
  guenon:talapoin,grivet,vervet,green_monkey guerrilla:urban_guerrilla guest:guest_of_honor,house_guest,wedding_guest
  guide:usherette guided_missile:antiballistic_missile,buzz_bomb,space_probe,surface_to_air_missile guildhall:gildhall
  guillemot:black_guillemot,pigeon_guillemot,murre
  guitar:acoustic_guitar,bass_guitar,cittern,electric_guitar,steel_guitar gully:arroyo,draw,wadi
  gum_resin:elemi,myrrh,benzoin,bdellium,gamboge gum_tree:sweet_gum_tree,eucalypt,tupelo_tree gumweed:curlycup_gumweed
  gumwood:sweet_gum gun:air_gun,antiaircraft,breechloader,firearm,gas_gun,minute_gun,set_gun,whaling_gun
  gun_carriage:barbette_carriage gun_muzzle:gunpoint gun_trigger:hair_trigger gunlock:wheel_lock
  gunsight:battle_sight,open_sight,panoramic_sight,peep_sight,sight_setting,telescopic_sight gunstock:pistol_grip
  gurnard:tub_gurnard,sea_robin gutter:slideway,cullis gym_mat:wrestling_mat
  gymnastic_apparatus:balance_beam,horizontal_bar,gymnastic_horse,parallel_bars,rings,stall_bar,trampoline
  gymnastic_horse:pommel_horse,vaulting_horse gymnosperm:progymnosperm,welwitschia,cycad,seed_fern
  gymnosperm_family:cycad_family,zamia_family,pine_family,cypress_family,redwood_family,araucaria_family,plum_yew_family,podocarpus_family,yew_family,ginkgo_family
  gymnospermous_tree:gnetum,pine,fir,spruce,cedar,cypress,ginkgo,conifer gymnospermous_yellowwood:common_yellowwood
  gypsum:alabaster,gesso,terra_alba gyromitra:round_spored_gyromitra,brain_mushroom,saddled_shaped_false_morel
  gyrus:frontal_gyrus,temporal_gyrus,parietal_gyrus,occipital_gyrus,central_gyrus habit:frock,monastic_habit
  hackberry:sugarberry hackle:saddle_hackle hackney:four_wheeler,remise haddock:finnan_haddie
  hadron:antibaryon,antimeson,baryon,meson hadrosaur:anatotitan,corythosaur,edmontosaurus,trachodon hagfish:eptatretus
  hair:stinging_hair,awn hair_dye:henna,rinse haircut:brush_cut,crew_cut,mohawk
  hairdo:bouffant,haircut,bang,wave,braid,chignon,marcel,pompadour,ponytail,scalp_lock,thatch
  hairdresser:barber,coiffeur,coiffeuse,tinter hairdressing:pomade hairpiece:toupee,wig hairpin:bobby_pin
  half_caste:half_breed halide:bromide,potassium_chloride,fluoride,iodide,tetrahalide halitus:halitosis
  hallucinogen:lysergic_acid_diethylamide,mescaline,phencyclidine,psilocybin,salvinorin hallway:concourse
  halocarbon:fluorocarbon haloform:chloroform,bromoform,fluoroform,tri_iodomethane halophile:halobacteria ham:prosciutto
  hamamelid_dicot_family:beech_family,birch_family,witch_hazel_family,willow_family hamburger:cheeseburger
  hamelia:scarlet_bush hammer:ball_peen_hammer,claw_hammer,maul,plexor,tack_hammer
  hammerhead_shark:smooth_hammerhead,smalleye_hammerhead,shovelhead hamster:golden_hamster
  hand:fist,hooks,right_hand,left_hand hand_shovel:coal_shovel,entrenching_tool,spade,stump_spud
  hand_tool:awl,bevel_square,blunt_file,threader,bottle_opener,can_opener,crank_handle,dibble,flat_file,graver,hacksaw,hammer,handsaw,icepick,latchstring,mallet,marlinespike,miter_box,nailfile,palette_knife,pincer,pipe_cutter,pitchfork,pliers,pruner,putty_knife,rasp,rat_tail_file,ravehook,round_file,sandblaster,saw,scraper,screwdriver,shovel,soldering_iron,spade,spreader,straightedge,taper_file,tire_iron,toothpick,trowel,try_square,weed_whacker,wire_stripper,wrench
  handbag:clutch_bag,etui,evening_bag,reticule,shoulder_bag
  handcart:applecart,garden_cart,hand_truck,laundry_cart,serving_cart,shopping_cart
  handicapped_person:amnesic,aphasic,hemiplegic,paralytic,paraplegic,quadriplegic
  handkerchief:bandanna,pocket_handkerchief
  handle:ax_handle,bitstock,broomstick,butt,doorknob,haft,hilt,hoe_handle,mop_handle,panhandle,saddlebow,pommel,rake_handle,gunstock,stop
  handloom:high_warp_loom,low_warp_loom
  handsaw:backsaw,compass_saw,coping_saw,crosscut_saw,keyhole_saw,pruning_saw,ripsaw handwear:glove,mitten,muff
  hanging:dossal,arras hank:skein hard_candy:barley_sugar,jawbreaker,lemon_drop,sourball hard_disc:removable_disk
  hard_drug:cocaine hard_fern:deer_fern hard_lead:grid_metal
  hard_tick:deer_tick,western_black_legged_tick,black_legged_tick,wood_tick
  hare:leveret,jackrabbit,polar_hare,snowshoe_hare harlequin_snake:eastern_coral_snake,western_coral_snake
  harnessed_antelope:nyala,bushbuck harp:aeolian_harp,lyre harpsichord:virginal harpullia:harpulla harrow:disk_harrow
  hat:busby,boater,bowler_hat,campaign_hat,cavalier_hat,church_hat,cocked_hat,deerstalker,dress_hat,dunce_cap,fur_hat,picture_hat,pillbox,shovel_hat,snap_brim_hat,sunhat,titfer,toque,tyrolean
  hatch:cargo_hatch hatchway:escape_hatch hater:abominator,anglophobe hauler:garbage_man
  hawk:eyas,tiercel,goshawk,blue_darter,chicken_hawk,buteonine,redtail,rough_legged_hawk,red_shouldered_hawk,honey_buzzard,black_kite,swallow_tailed_kite,white_tailed_kite,marsh_harrier,marsh_hawk,harrier_eagle,osprey
  hawkbit:fall_dandelion
  hawthorn:parsley_haw,scarlet_haw,pear_haw,cockspur_thorn,mayhaw,whitethorn,downy_haw,evergreen_thorn,red_haw
  hazard:bunker,water_hazard hazelnut:cobnut,beaked_hazelnut head:human_head head_cabbage:savoy_cabbage,red_cabbage
  head_of_state:ex_president,chancellor,premier headband:taenia
  headdress:baseball_cap,beanie,beret,bonnet,calash,camail,cap,cowboy_hat,fedora,hard_hat,hat,helmet,jewelled_headdress,kaffiyeh,sombrero,topknot,wimple
  headlight:foglamp headmaster:housemaster headquarters:mukataa headsail:spinnaker headscarf:babushka,hijab,khimar
  health_professional:anesthesiologist,pediatrician,bonesetter,cardiologist,dentist,doctor,electrologist,intern,medical_assistant,medical_practitioner,nurse,pharmacist,radiologist,surgeon,vet
  health_spa:fat_farm heart:biauriculate_heart heat_engine:external_combustion_engine,internal_combustion_engine
  heat_seeking_missile:brilliant_pebble
  heater:brazier,convector,defroster,demister,gas_heater,heating_pad,oil_heater,solar_heater,space_heater,water_heater
  heath:erica,spike_heath,heather,white_heather,mountain_heath,purple_heather heathen:paynim,idolater
  heating_element:immersion_heater heating_system:central_heating,gas_heat,panel_heating,steam_heat
  heavier_than_air_craft:airliner,airplane,autogiro,drone,glider,helicopter,jet,orthopter,warplane
  hedge:privet_hedge,windbreak hedgehog:brush_tailed_porcupine,long_tailed_porcupine hedonist:playboy
  heel:spike_heel,stacked_heel,wedge_heel,wineglass_heel heir:heir_apparent,heir_at_law,heiress,heir_presumptive
  helianthemum:frostweed,rockrose,rush_rose
  helicopter:cargo_helicopter,shuttle_helicopter,single_rotor_helicopter,skyhook hellebore:white_hellebore
  helmet:batting_helmet,crash_helmet,football_helmet,space_helmet helmsman:coxswain
  helping:turkey_leg,chicken_leg,second_joint,white_meat,turkey_wing,chicken_wing,medallion,slice,round_of_drinks
  helvella:miter_mushroom hemipterous_insect:leaf_bug,lygaeid,coreid_bug,bedbug,backswimmer,true_bug
  hemisphere:left_hemisphere,right_hemisphere hemlock_tree:eastern_hemlock,mountain_hemlock,western_hemlock
  hemoglobin:oxyhemoglobin hemolysin:streptolysin hemoprotein:hemoglobin,myoglobin,cytochrome hen:cackler,brood_hen
  heraldry:bearing,coat_of_arms
  herb:barrenwort,mayapple,buttercup,goldthread,winter_aconite,hepatica,goldenseal,false_rue_anemone,giant_buttercup,false_bugbane,globeflower,legume,clover,rose_periwinkle,aroid,nin_sin,sang,wild_ginger,heartleaf,caryophyllaceous_plant,mouse_ear_chickweed,drypis,coral_necklace,chickweed,love_lies_bleeding,red_amaranth,thorny_amaranth,red_fox,common_cockscomb,goosefoot,orach,halogeton,samphire,pokeweed,purslane,rock_purslane,broad_leaved_montia,blinks,toad_lily,winter_purslane,spiderflower,clammyweed,crucifer,stonecress,horse_radish,hoary_alison,sea_rocket,sea_kale,tansy_mustard,wall_rocket,white_rocket,draba,roquette,tansy_leaved_rocket,honesty,chamois_cress,hedge_mustard,fringepod,wasabi,prickly_poppy,bloodroot,fumitory,bleeding_heart,squirrel_corn,achillea,white_snakeroot,andryala,pussytoes,lamb_succory,ayapana,balsamroot,safflower,chamomile,chaenactis,succory,endive,coreopsis,cardoon,leopardbane,globe_thistle,tassel_flower,hemp_agrimony,dog_fennel,thoroughwort,purple_boneset,gumweed,sneezeweed,rattlesnake_weed,alpine_coltsfoot,inula,krigia,garden_lettuce,cos_lettuce,head_lettuce,leaf_lettuce,celtuce,leopard_plant,tarweed,sweet_false_chamomile,pineapple_weed,white_lettuce,gall_of_the_earth,golden_groundsel,butterbur,winter_heliotrope,sweet_coltsfoot,hawkweed,mouse_ear_hawkweed,rattlesnake_root,pteropogon,fleabane,sheep_plant,creeping_zinnia,costusroot,black_salsify,sawwort,holy_thistle,stevia,costmary,camphor_dune_tansy,feverfew,vegetable_oyster,wild_vanilla,scentless_camomile,turfing_daisy,ironweed,loasa,campanula,primrose,scarlet_pimpernel,bog_pimpernel,sea_milkwort,gooseneck_loosestrife,yellow_pimpernel,fringed_loosestrife,moneywort,yellow_loosestrife,swamp_candles,whorled_loosestrife,gramineous_plant,herbage,bur_reed,lobelia,okra_plant,simple,galax,wintergreen,pipsissewa,one_flowered_wintergreen,columbo,green_gentian,marsh_felwort,bloodwort,kangaroo_paw,willowherb,evening_primrose,canna,maranta,banana_tree,ginger,turmeric,grains_of_paradise,cardamom,reseda,field_pansy,horned_violet,pansy,wild_pansy,false_nettle,pellitory_of_the_wall,kniphofia,edible_asparagus,asparagus_fern,aspidistra,climbing_onion,plantain_lily,pia,wild_senna,kidney_vetch,crotalaria,prairie_mimosa,goat_rue,licorice,wild_liquorice,asparagus_pea,medick,sainfoin,shamrock_pea,breadroot,bush_pea,fenugreek,plantain,buckwheat,rhubarb_plant,sour_grass,spiderwort,pineapple_plant,agrimonia,garden_strawberry,wild_strawberry,beach_strawberry,scarlet_strawberry,salad_burnet,bedstraw,feverroot,teasel,jewelweed,oxalis,herb_of_grace,fraxinella,nasturtium,carnivorous_plant,sedum,saxifrage,astilbe,bergenia,umbrella_plant,alumroot,miterwort,suksdorfia,foamflower,pickaback_plant,polemonium,phlox,acanthus,borage,common_amsinckia,large_flowered_fiddleneck,anchusa,blueweed,stickweed,gromwell,puccoon,hoary_puccoon,garden_forget_me_not,forget_me_not,false_gromwell,comfrey,gesneria,waterleaf,yellow_bells,nemophila,baby_blue_eyes,fiesta_flower,basil_thyme,giant_hyssop,creeping_bugle,erect_bugle,pyramid_bugle,yellow_bugle,black_horehound,wood_mint,calamint,wild_basil,horse_balm,coleus,dragonhead,elsholtzia,hemp_nettle,hyssop,white_dead_nettle,henbit,dagga,motherwort,bugleweed,water_horehound,gipsywort,origanum,horehound,lemon_balm,yerba_buena,molucca_balm,monarda,mustang_mint,catmint,beefsteak_plant,physostegia,self_heal,mountain_mint,salvia,savory,helmetflower,blue_pimpernel,dead_nettle,hedge_nettle,martynia,sesame,common_unicorn_plant,sweet_unicorn_plant,false_foxglove,foxglove,mullein,brinjal,belladonna_plant,henbane,love_apple,shoo_fly,tobacco_plant,nierembergia,ground_cherry,salpiglossis,herb_mercury,dog_mercury,spurge_nettle,umbellifer,angelica,chervil,cow_parsley,wild_celery,cultivated_celery,celeriac,astrantia,caraway,cumin,cultivated_carrot,fennel,cow_parsnip,lovage,sweet_cicely,cultivated_parsnip,wild_parsnip,anise,sanicle,moon_carrot,stone_parsley,black_lovage,corn_salad,wort,peperomia,yerba_mansa,asclepiad,milkweed,stapelia
  herb_tea:tisane herbicide:atrazine,linuron,paraquat,silvex,simazine herder:goat_herder,sheepherder,swineherd
  heroin:hell_dust heron:great_blue_heron,egret,little_blue_heron,night_heron,boatbill,bittern
  herpes:herpes_simplex,herpes_zoster,cytomegalovirus,varicella_zoster_virus herpes_zoster:herpes_varicella_zoster
  herring:kipper,bloater,pickled_herring,red_herring,sprat,whitebait heterocyclic_compound:chelate
  heteropterous_insect:water_bug,assassin_bug,cotton_stainer heterosexual:fucker
  hibiscus:kanaf,blue_mahoe,rose_mallow,cotton_rose,shoeblack_plant,roselle,mahoe,flower_of_an_hour
  hickory_tree:water_hickory,pignut,bitternut,big_shellbark,nutmeg_hickory,shagbark,mockernut hide:goatskin,rawhide
  high_angle_gun:mortar high_explosive:disrupting_explosive high_gear:overdrive
  highball:collins,gin_and_tonic,julep,brandy_sling,gin_sling,rum_sling highland:tableland
  highway:arterial_road,beltway,divided_highway,expressway,highroad,interstate highwayman:footpad hiker:backpacker
  hill:butte,foothill,knoll hillside:brae hilt:basket_hilt hind:rock_hind hind_limb:hind_leg hindbrain:metencephalon
  hindrance:speed_bump hinge:butt_hinge,strap_hinge,tee_hinge hip_boot:waders
  hired_hand:farmhand,herder,ranch_hand,stableman hired_help:kitchen_help hirer:guvnor
  histamine_blocker:cimetidine,famotidine,ranitidine historian:annalist,art_historian,chronicler
  hoarder:miser,niggard,penny_pincher hoary_pea:bastard_indigo,wild_sweet_pea hock:liebfraumilch hoe:scuffle
  hoist:block_and_tackle,wheel_and_axle holder:candlestick,cigarette_holder,thole,zarf
  holding_device:collet_chuck,holder,last,pullback holdup_man:highwayman hollow:dell
  holly:possum_haw,inkberry,low_gallberry_holly,tall_gallberry_holly,yaupon_holly,deciduous_holly,juneberry_holly,largeleaf_holly,common_winterberry_holly,smooth_winterberry_holly
  holly_fern:prickly_shield_fern,northern_holly_fern,western_holly_fern holocephalan:chimaera holster:shoulder_holster
  holy_man:fakir home_appliance:curling_iron,smoothing_iron,sewing_machine,trouser_press,white_goods homeless:bag_lady
  homeotic_gene:homeobox homeowner:weekend_warrior homespun:russet homing_pigeon:carrier_pigeon
  hominid:australopithecine,dryopithecine hominy:lye_hominy,pearl_hominy
  homopterous_insect:whitefly,coccid_insect,plant_louse,cicada,spittle_insect,leafhopper,plant_hopper
  homosexual:gay_man,lesbian honeybee:black_bee honeycreeper:mamo
  honeysuckle:white_honeysuckle,fly_honeysuckle,yellow_honeysuckle,hairy_honeysuckle,twinberry,trumpet_honeysuckle,bush_honeysuckle
  honoree:academician,laureate hooch:pruno hoof:cloven_foot hoop:farthingale hop:common_hop hope:white_hope
  horehound:common_horehound horizontal_surface:floor,paved_surface,platform
  hormone:adrenocorticotropic_hormone,epinephrine,gastrointestinal_hormone,glucagon,gonadotropin,melatonin,neurohormone,oxytocin,parathyroid_hormone,relaxin,hypothalamic_releasing_hormone,somatotropin,thymosin,thyroid_hormone,vasopressin,steroid_hormone,adrenosterone,glucocorticoid,catecholamine,melanocyte_stimulating_hormone,thyrotropin,thyrotropin_releasing_hormone
  horned_owl:great_horned_owl hornet:giant_hornet,bald_faced_hornet,yellow_hornet
  horny_structure:talon,fingernail,toenail
  horse:stablemate,gee_gee,eohippus,mesohippus,protohippus,male_horse,saddle_horse,polo_pony,wild_horse,plow_horse,racehorse,steeplechaser,harness_horse,draft_horse,packhorse,farm_horse,post_horse,high_stepper,liver_chestnut,palomino,pinto
  horse_cart:dray horse_chestnut:sweet_buckeye,dwarf_buckeye,red_buckeye,particolored_buckeye
  horse_drawn_vehicle:barouche,brougham,buckboard,cabriolet,caroche,shay,chariot,clarence,coach_and_four,droshky,gharry,hackney,hansom,landau,limber,post_chaise,stanhope,sulky,surrey,troika
  horseman:bronco_buster,fox_hunter,horsewoman,jockey,postilion,roughrider
  horsetail:common_horsetail,swamp_horsetail,scouring_rush,marsh_horsetail,wood_horsetail,variegated_horsetail
  horsewhip:buggy_whip horticulturist:gardener hosepipe:airline,fire_hose,garden_hose,radiator_hose,water_cannon
  hosiery:sock,stocking,tights hospital:creche,lazaretto,maternity_hospital,mental_hospital,military_hospital,sanatorium
  hospital_room:emergency_room,operating_room,recovery_room hospital_ward:detox,maternity_ward host:hostess
  hostel:caravansary,imaret,posthouse,roadhouse hot_cereal:cornmeal_mush,grits,kasha,frumenty hot_dog:chili_dog
  hotel:fleabag,hostel,motor_hotel,resort_hotel,ski_lodge hotel_room:adjoining_room,connecting_room
  hound:basset,bloodhound,bluetick,boarhound,coonhound,foxhound,redbone,wolfhound,greyhound,elkhound,otterhound,gazelle_hound,deerhound,staghound
  house:arena_theater,cinema,dinner_theater,home_theater,little_theater,music_hall,opera
  household_linen:bath_linen,bed_linen,doily,table_linen
  houseplant:anthurium,bloodberry,purple_velvet_plant,episcia,gloxinia,kohleria,plectranthus
  housing:apartment,billet,refugee_camp,cellblock,dwelling,hospice,youth_hostel,living_quarters,pied_a_terre,rattrap,tennis_camp,tract_housing,trailer_camp,hospital_ward
  hovel:igloo,mudhif hoya:honey_plant,wax_plant huitre:bluepoint human_being:human_race,modern_man
  human_body:juvenile_body,adult_body,male_body,female_body human_head:bullethead,bonce
  humanist:classical_scholar,man_of_letters,philologist humic_substance:fulvic_acid,humic_acid,humin
  hummingbird:thornbill humorist:parodist,punster,satirist,wag hunted_person:pursued
  hunter:deer_hunter,duck_hunter,falconer,fowler,huntress,snarer,tracker,trapper
  hunting_dog:hound_dog,beagle,dachshund,terrier,sporting_dog,retriever,spaniel
  husband:benedick,cuckold,family_man,house_husband,uxoricide husk:bran hutch:rabbit_hutch hyaline:keratohyalin
  hybrid:dihybrid,monohybrid hydantoin:diphenylhydantoin
  hydrangea:wild_hydrangea,hortensia,fall_blooming_hydrangea,carpenteria,decumary,deutzia hydrate:monohydrate
  hydraulic_brake:disk_brake,drum_brake,foot_brake hydride:hydrazoic_acid,calcium_hydride,sodium_hydride
  hydrocarbon:chlorobenzene,aromatic_compound,aromatic_hydrocarbon,indene,cymene,dioxin,bitumen,butadiene,naphtha,naphthalene,pyrene,octane,terpene,provitamin
  hydrochloric_acid:muriatic_acid hydrogen:tritium hydrogen_atom:acidic_hydrogen,deuterium
  hydrometer:salinometer,thermohydrometer
  hydroxide:aluminum_hydroxide,calcium_hydroxide,magnesium_hydroxide,potash,sodium_hydroxide
  hydroxy_acid:hydroxybenzoic_acid,juniperic_acid,salicylic_acid,tartaric_acid
  hydrozoan:planula,hydra,siphonophore,jellyfish,sertularian hyena:striped_hyena,brown_hyena,spotted_hyena,aardwolf
  hygrometer:hygrodeik,hygroscope,psychrometer hymen:imperforate_hymen
  hymenopterous_insect:bee,wasp,chalcid_fly,ichneumon_fly,sawfly,ant hyperon:lambda_particle
  hypha:conidiophore,rhizomorph hypochlorite:calcium_hypochlorite,sodium_hypochlorite hypocrite:smoothy,whited_sepulcher
  hypodermic_syringe:autoinjector hypothetical_creature:extraterrestrial_being hyrax:rock_hyrax
  ibis:wood_ibis,sacred_ibis ice:black_ice,frost,hailstone,icicle
  ice_cream:chocolate_ice_cream,peach_ice_cream,strawberry_ice_cream,tutti_frutti,vanilla_ice_cream
  ice_cream_soda:root_beer_float ice_mass:glacier,iceberg,icecap,ice_field,ice_floe ice_rink:ice_hockey_rink
  ice_skate:figure_skate,hockey_skate,speed_skate ice_skater:speedskater ichthyosaur:ichthyosaurus,stenopterygius
  ideal:jimdandy,class_act,humdinger idealist:romantic identical_twin:conjoined_twin idiot:mongoloid
  idler:clock_watcher,couch_potato,dallier,dawdler,daydreamer,goof_off,lazybones,lie_abed,slacker,sluggard,spiv,sunbather,trifler,whittler
  idol:golden_calf,joss idolater:idolatress
  igneous_rock:andesite,aplite,groundmass,adesite,batholith,diorite,gabbro,pegmatite,peridotite,rhyolite,volcanic_rock,porphyry
  ignoramus:aliterate,illiterate
  iguanid:iguana,marine_iguana,desert_iguana,chuckwalla,zebra_tailed_lizard,fringe_toed_lizard,earless_lizard,collared_lizard,leopard_lizard,fence_lizard,sagebrush_lizard,side_blotched_lizard,tree_lizard,horned_lizard,anole
  iliac_artery:common_iliac_artery,external_iliac_artery,internal_iliac_artery
  iliac_vein:hypogastric_vein,external_iliac_vein,common_iliac_vein illiterate:analphabet,functional_illiterate
  illusionist:anticipator,diviner,fantast,forecaster illustrator:commercial_artist
  imaginary_being:hypothetical_creature,mythical_being,bogeyman,hobbit,mermaid,merman,giantess,ogress,mythical_monster,fictional_character,psychopomp,pythoness,unicorn,warlock
  imbiber:bar_fly,beer_drinker,drunk_and_disorderly,drunkard,guzzler,moderationist,drunken_reveler,tippler,wassailer
  imitation:fake,counterfeit immune:immune_carrier immunogen:toxin_antitoxin
  immunoglobulin:reagin,tetanus_immunoglobulin impact_printer:bar_printer,chain_printer impersonator:mimic
  implant:artificial_heart,artificial_joint,breast_implant,dental_implant,lens_implant,penile_implant
  implement:belaying_pin,boat_hook,deadbolt,brush,buttonhook,candlesnuffer,carpet_beater,chinning_bar,cleaning_implement,crochet_needle,crossbar,crotchet,cup_hook,drawbar,eggwhisk,fire_iron,fishhook,flail,grab_bar,handlebar,handspike,heaver,hitchrack,hypodermic_needle,branding_iron,knitting_needle,leather_strip,ledger_board,lever,meat_hook,oar,packing_needle,picture_rail,plate_rail,plumb_level,rod,sewing_needle,sharpener,slice_bar,snuffer,fizgig,split_rail,sports_implement,stabilizer_bar,stick,swab,swatter,towel_rail,tuning_fork,writing_implement
  important_person:big_shot,celebrity,titan,elder_statesman,eminence_grise,fixer,heavy_hitter,hierarch,high_muck_a_muck,kingmaker,bigwig,magnifico,name,nepotist,policy_maker,power_broker,sacred_cow,sirdar,socialite,very_important_person,worthy
  imposter:name_dropper impresario:exhibitor,organ_grinder,pornographer imprint:impression
  improvised_explosive_device:petrol_bomb in_law:brother_in_law,daughter_in_law,sister_in_law,son_in_law
  incense:joss_stick incense_tree:elephant_tree,gumbo_limbo,salai,balm_of_gilead,myrrh_tree
  inclined_fault:normal_fault,thrust_fault inclined_plane:ax_head,colter,moldboard,plowshare,quoin,ramp,shim
  inclusion_body:plasmid,cancer_body incompetent:bungler,slouch incumbent:office_bearer indelible_ink:marking_ink
  indian_lodge:hogan,wickiup,wigwam
  indicator:annunciator,cursor,fuel_gauge,gnomon,pilot_lamp,pointer,test_paper,tidemark,vernier_scale
  indigo_snake:eastern_indigo_snake indirect_transmission:vector_borne_transmission,vehicle_borne_transmission
  individualist:loner,mugwump,night_owl,nudist induction_coil:ignition_coil,spark_coil
  industry_analyst:oil_industry_analyst inessential:adjunct infantryman:fusilier,grenade_thrower,musketeer
  infielder:catcher,first_baseman,second_baseman,shortstop,third_baseman
  inflorescence:flower_head,catkin,umbel,corymb,flower_cluster,cyme
  informant:informer,leaker,passive_source,whistle_blower informer:fink,nark,supergrass infundibulum:hypophyseal_stalk
  infusion:beef_tea,black_catechu,pancreatin ingot:bullion ingredient:admixture
  inhabitant:coolie,oriental_person,sahib,limey,pommy,sabra,wop,spic,greaser,bluenose,polack,effendi,berserker,borderer,burgess,cottager,easterner,gitana,gitano,hajji,islander,jawan,landlubber,mafioso,marcher,patrial,peshmerga,plainsman,resident,smarta,tellurian,transmigrante,villager,westerner
  inhalation_anesthetic:cyclopropane,ethoxyethane,halothane,isoflurane,nitrous_oxide
  inhibitor:valsartan,antioxidant,anticatalyst,moderator
  ink:indelible_ink,drawing_ink,magnetic_ink,printing_ink,writing_ink ink_jet_printer:bubble_jet_printer
  inlet:cove,fjord,loch innkeeper:padrone,victualer innocent:boy_scout,naif,virgin inorganic_compound:carbide
  inquirer:cross_examiner,tester,inquisitor,interviewer,pollster
  insect:social_insect,ephemeron,holometabola,defoliator,pollinator,mecopteran,collembolan,proturan,web_spinner,louse,bird_louse,flea,dipterous_insect,leaf_miner,hymenopterous_insect,queen_bee,worker_bee,termite,orthopterous_insect,phasmid,dictyopterous_insect,hemipterous_insect,heteropterous_insect,homopterous_insect,psocopterous_insect,ephemerid,stonefly,neuropteron,odonate,trichopterous_insect,thysanuran_insect,thysanopter,earwig,lepidopterous_insect,pupa,imago
  insecticide:pyrethrum,dichlorodiphenyltrichloroethane,larvacide,lead_arsenate,lindane,organophosphate,parathion,rotenone
  insectivore:starnose_mole,hair_tailed_mole,golden_mole,shrew_mole,shrewmouse,tenrec,otter_shrew instigator:ringleader
  institution:nursing_home,orphanage,penal_institution
  instrument_of_execution:electric_chair,gallows,garrote,gas_chamber,guillotine,stake
  instrument_of_punishment:birch_rod,cangue,cucking_stool,ferule,instrument_of_torture,pillory,ratan
  instrument_of_torture:the_boot,iron_maiden,thumbscrew
  instrumentality:appointment,ceramic,connection,conveyance,equipment,ironware,implement,means,system,toiletry,weaponry
  insulating_material:lagging,corkboard insulator:bushing,mineral_wool,glass_wool insulin:recombinant_human_insulin
  insurgent:mutineer intake:siamese
  intellectual:anomalist,alchemist,aphorist,bel_esprit,brainworker,classifier,clever_clogs,decipherer,divergent_thinker,egghead,excogitator,expositor,genius,highbrow,mentor,muser,organizer,philosophizer,postdoc,problem_solver,reader,reasoner,rocket_scientist,scholar,skeptic,specifier,speculator,subjectivist,synthesist,theorist,thinker,illusionist,wonderer
  interchange:cloverleaf,spaghetti_junction intercommunication_system:interphone interface:oil_water_interface
  interferon:alpha_interferon,beta_interferon,gamma_interferon interior_door:bi_fold_door,folding_door
  internal_combustion_engine:diesel,four_stroke_engine,gas_engine,gasoline_engine,outboard_motor,radial_engine,reciprocating_engine,rotary_engine,valve_in_head_engine
  internal_organ:viscera,kidney,excretory_organ,liver,lung,heart,stomach,respiratory_organ,intestine,hindgut,colon
  interpreter:dragoman,symbolizer intersection:street_corner,level_crossing interstitial_tissue:neuroglia
  intestine:small_intestine,large_intestine intravenous_anesthetic:dibucaine,tribromoethanol,truth_serum
  intruder:gatecrasher,invader,penetrator,prowler,stranger inula:elecampane inventor:patentee
  invertebrate:arthropod,scorpion,spider,zoophyte,poriferan,coelenterate,jellyfish,ctenophore,worm,woodborer,rotifer,mollusk,snail,clam,oyster,octopus,squid,crustacean,crab,insect,beetle,ladybug,fly,mosquito,bee,wasp,ant,grasshopper,dragonfly,butterfly,peacock,moth,phoronid,bryozoan,ectoproct,entoproct,brachiopod,peanut_worm,echinoderm,starfish
  invertebrate_foot:tube_foot investment:pellicle investor:contrarian,bondholder,depositor,lender,rentier,stockholder
  iodide:potassium_iodide,hydrogen_iodide,silver_iodide,sodium_iodide iodoamino_acid:iodotyrosine,iodothyronine
  iodoprotein:thyroprotein,thyroglobulin iodothyronine:tri_iodothyronine iodotyrosine:mono_iodotyrosine,di_iodotyrosine
  ion:anion,cation ionization_chamber:boron_chamber
  iridaceous_plant:blackberry_lily,crocus,freesia,gladiolus,corn_lily,blue_eyed_grass
  iris:bearded_iris,beardless_iris,bulbous_iris,stinking_iris,yellow_iris,dwarf_iris,blue_flag,southern_blue_flag
  iron:alpha_iron,beta_iron,gamma_iron,delta_iron,ingot_iron,cast_iron,wrought_iron,galvanized_iron,pig_iron,scrap_iron,structural_iron
  iron_ore:goethite,chamosite,hematite,lepidocrocite,limonite,magnetite,ruddle,siderite ironing:flatwork
  ironworker:puddler island:barrier_island isopod:woodlouse,sea_louse isotonic_solution:saline_solution
  isotope:radioisotope item:custom_made,disposable itinerant:swagman jack:bumper_jack,jackscrew
  jacket:bed_jacket,bolero,bomber_jacket,bush_jacket,dolman,donkey_jacket,double_breasted_jacket,doublet,dressing_sack,hug_me_tight,jerkin,lumber_jacket,mess_jacket,pea_jacket,sacque,single_breasted_jacket,swallow_tailed_coat
  jackrabbit:white_tailed_jackrabbit,blacktail_jackrabbit jaeger:parasitic_jaeger,skua
  jail:bastille,holding_cell,hoosegow,house_of_correction,lockup jail_cell:detention_cell,guardroom,oubliette,sweatbox
  jalapeno_pepper:chipotle jam:strawberry_jam jamb:doorjamb
  jar:amphora,canopic_jar,cookie_jar,earthenware_jar,cruse,jampot jasmine:primrose_jasmine,winter_jasmine,common_jasmine
  jaw:mandible,upper_jaw jawless_vertebrate:ostracoderm,heterostracan,osteostracan,anaspid,cyclostome,lamprey,hagfish
  jay:blue_jay,grey_jay jazz_musician:syncopator jean:levis jelly:gelatin_dessert,aspic
  jelly_fungus:snow_mushroom,ear_fungus jerboa:typical_jerboa jerk:schmuck jerky:beef_jerky,biltong
  jet:fanjet,jetliner,jumbojet,twinjet jet_engine:fanjet_engine,ramjet,rocket_engine jewel:crown_jewel,solitaire
  jewelled_headdress:diadem jewelry:bead,bijou,bling,cufflink,jewel,pin,tie_clip jewelry_maker:goldsmith,silversmith
  jib:flying_jib jobber:meat_packer jobholder:earner johnnycake:hoecake joist:floor_joist,trimmer_joist
  journal:daybook,diary journal_bearing:hotbox
  journalist:columnist,newspaperman,gazetteer,photojournalist,scribbler,sob_sister,sports_writer journeyer:pilgrim
  judge:chief_justice,doge,justiciar,magistrate,ordinary,praetor,qadi,trial_judge,trier
  jug:bellarmine,water_jug,whiskey_jug jugular_vein:anterior_jugular_vein,external_jugular_vein,internal_jugular_vein
  juice:pan_gravy,lemon_juice,lime_juice,papaya_juice,tomato_juice,carrot_juice jumper_cable:clip_lead
  jumping_mouse:meadow_jumping_mouse junco:dark_eyed_junco junction:interchange,railway_junction,traffic_circle
  jungle_fowl:jungle_cock,jungle_hen,red_jungle_fowl jurist:grand_mufti juror:foreperson,petit_juror
  juvenile:preteen,teenager,child,toddler,young_person kabob:souvlaki kail:collard kale:collards
  kalmia:mountain_laurel,swamp_laurel,sheep_laurel kangaroo:giant_kangaroo,wallaby,musk_kangaroo,rat_kangaroo
  katydid:mormon_cricket kauri_pine:kaury,amboina_pine,dundathu_pine,red_kauri keeper:baby_farmer,babyminder,babysitter
  keepsake:love_token,party_favor keg:firkin,powder_keg kelp:sea_tangle kerchief:headscarf,neckerchief
  kerosene:paraffin_oil ketamine:super_acid ketohexose:fructose ketone:acetone,butanone,flavin,ketone_body
  ketone_body:acetoacetic_acid,beta_hydroxybutyric_acid ketose:ketohexose kettle:teakettle
  key:ignition_key,latchkey,passkey keyboard:computer_keyboard,piano_keyboard,typewriter_keyboard
  keyboard_instrument:celesta,clavichord,harpsichord,pipe_organ,piano kicker:dropkicker,place_kicker
  kidnapper:shanghaier killer:executioner,exterminator,garroter,poisoner,regicide,felo_de_se
  killifish:mummichog,striped_killifish,rivulus,flagfish kiln:brickkiln,dry_kiln,limekiln,muffle,oast
  kinescope:color_tube king_snake:common_kingsnake,milk_snake kingbird:western_kingbird,eastern_kingbird,grey_kingbird
  kingfisher:belted_kingfisher,kookaburra kinglet:goldcrest,gold_crowned_kinglet,ruby_crowned_kinglet
  kinsman:brother,male_sibling,nephew,uncle kinswoman:aunt,female_sibling,niece,sister
  kiosk:confessional,polling_booth,prompt_box,shower_stall,telephone_booth,tollbooth,voting_booth
  kit:ditty_bag,toilet_kit kitchen:caboose,kitchenette
  kitchen_appliance:disposal,food_processor,hot_plate,ice_maker,waffle_iron kitchen_garden:victory_garden
  kitchen_utensil:cheese_cutter,cookie_cutter,cooking_utensil,electric_mixer,skillet,grater,kettle,kitchenware,mincer,pan,pot,ricer,rolling_pin,saucepan,spatula,squeezer,tea_ball,whisk,wok
  kite:box_kite,sport_kite knapweed:slender_knapweed,lesser_knapweed,great_knapweed
  knife:barong,bolo_knife,bread_knife,butcher_knife,carving_knife,sheath_knife,cleaver,drawknife,hunting_knife,letter_opener,linoleum_knife,parang,paring_knife,pocketknife,pruning_knife,surgical_knife,table_knife
  knife_pleat:sunburst_pleat knight:carpet_knight,knight_bachelor,knight_banneret,knight_errant kniphofia:poker_plant
  knit:balbriggan,double_knit,stockinet,tricot knitting_stitch:garter_stitch,knit_stitch,purl_stitch,stockinette_stitch
  knob:knobble knoll:anthill,kopje,molehill
  knot:barrel_knot,bow,carrick_bend,clove_hitch,figure_eight,truelove_knot,half_hitch,hawser_bend,loop_knot,love_knot,overhand_knot,prolonge_knot,rolling_hitch,sheepshank,sheet_bend,slipknot,square_knot,stopper_knot,timber_hitch
  krait:banded_krait krigia:dwarf_dandelion kudu:greater_kudu,lesser_kudu kumquat:marumi,nagami
  labial_artery:inferior_labial_artery,superior_labial_artery
  labial_vein:venae_labiales_anteriores,venae_labiales_posteriores labium:labia_majora,labia_minora
  laboratory:biology_lab,chemistry_lab,defense_laboratory,physics_lab
  laborer:agricultural_laborer,bracero,charwoman,chimneysweeper,day_laborer,ditch_digger,peon,gandy_dancer,gravedigger,hewer,hired_hand,hod_carrier,housewrecker,itinerant,knacker,lumberman,miner,muleteer,platelayer,porter,rail_splitter,scourer,section_hand,stacker,steeplejack,stevedore,fireman,street_cleaner,window_cleaner,woodcutter
  lac:garnet_lac,gum_lac,stick_lac,seed_lac lace:bootlace,shoelace lacertid_lizard:sand_lizard,green_lizard
  lacewing:green_lacewing,brown_lacewing lacquerware:japan lactobacillus:acidophilus lactogen:prolactin
  ladder:articulated_ladder,extension_ladder,jack_ladder,monkey_ladder,rope_ladder,scaling_ladder,sea_ladder,step_ladder
  ladle:dipper,soup_ladle lady:begum lady_killer:undoer lady_palm:miniature_fan_palm,reed_rhapis
  lady_slipper:moccasin_flower,showy_lady_slipper,yellow_lady_slipper ladybug:two_spotted_ladybug,bean_beetle,vedalia
  lager_beer:bock,light_beer,malt_liquor lagomorph:leporid,rabbit,pika lagoon:liman lake:reservoir,bayou,oxbow_lake,tarn
  lamb:lambkin,baa_lamb,hogget,teg lamb_roast:rack_of_lamb,leg_of_lamb lambskin:broadtail lamellar_mixture:pearlite
  lamellicorn_beetle:scarabaeid_beetle,stag_beetle lamina:lamina_arcus_vertebrae laminate:plastic_laminate,plywood
  lamp:floor_lamp,reading_lamp,table_lamp lamprey:sea_lamprey
  land:badlands,bottomland,coastland,cultivated_land,permafrost,polder,rangeland,scablands,turf,wetland
  land_mine:bouncing_betty,claymore_mine landfill:sanitary_landfill landing_gear:landing_skid landing_place:dockage
  landlord:landlady landmark:craniometric_point landmass:continent,subcontinent
  landowner:abutter,franklin,freeholder,laird,landlord langur:entellus lantern:dark_lantern lapel:revers
  larch_tree:tamarack,western_larch,subalpine_larch large_intestine:colon large_person:fatso larid:seagull,tern
  larva:ascidian_tadpole,bladder_worm,cercaria,wireworm,mealworm,jointworm,ant_lion,aphid_lion,hellgrammiate,caseworm,caterpillar,leptocephalus,bot,maggot,tadpole
  lasiocampid:eggar,tent_caterpillar_moth,lappet_moth,webworm_moth lass:bobbysoxer lathe:bench_lathe latticework:trellis
  laudator:applauder laugher:titterer launcher:bazooka lava:aa,pahoehoe,pillow_lava lavender:spike_lavender
  lawgiver:legislator,promulgator
  lawman:attorney_general,border_patrolman,constable,deputy,patrolman,prison_guard,inspector,police_lieutenant,marshal,military_policeman,narc,policeman,policewoman,police_sergeant,sheriff,solicitor_general,warden,warder
  lawn_mower:hand_mower,power_mower
  lawyer:counsel,ambulance_chaser,barrister,conveyancer,defense_attorney,divorce_lawyer,law_agent,public_defender,trial_attorney
  laxative:phenolphthalein layer:backing,damp_proof_course,interlayer,row_of_bricks,top_lift layman:lay_reader
  lead:co_star,film_star,matinee_idol,television_star lead_acid_battery:car_battery lead_ore:massicot
  leader:spiritual_leader,aristocrat,chieftain,choragus,cicerone,civic_leader,convener,demigod,drug_baron,duce,employer,fugleman,inspirer,animal_trainer,tribal_chief,imam,initiator,labor_leader,lawgiver,malik,military_leader,misleader,role_model,hero,pied_piper,point_man,point_woman,politico,politician,presiding_officer,scoutmaster,strike_leader,superior,torchbearer,tour_guide
  leaf:cataphyll,floral_leaf,dandelion_green,sporophyll,blade,amplexicaul_leaf,greenery,pinna,frond,lily_pad,scale,simple_leaf,compound_leaf,entire_leaf,crenate_leaf,serrate_leaf,dentate_leaf,emarginate_leaf,erose_leaf,runcinate_leaf,lobed_leaf,parallel_veined_leaf,parted_leaf,prickly_edged_leaf
  leaf_beetle:flea_beetle,potato_bug leaf_bug:mirid_bug,lace_bug leafhopper:jassid
  leafnose_bat:macrotus,spearnose_bat,hognose_bat,horseshoe_bat,orange_bat,false_vampire learned_person:polymath
  learner:memorizer,quick_study,swot,tutee
  leather:ooze_leather,calfskin,white_leather,chamois,cordovan,cowhide,crushed_leather,deerskin,glove_leather,horsehide,kidskin,mocha,morocco,patent_leather,pigskin,sheepskin,shoe_leather,suede_leather,roan
  leather_strip:thong,strap leaven:baking_powder,yeast lecanora:manna_lichen ledgeman:stone_breaker
  leech:medicinal_leech,horseleech lefteye_flounder:southern_flounder,summer_flounder,grey_flounder,whiff,brill
  leg:bowleg leg_bone:femur,fibula,tibia legendary_creature:abominable_snowman,doppelganger,sea_serpent
  legging:puttee,spat
  legislator:backbencher,congressman,crossbencher,filibuster,floor_leader,frontbencher,majority_leader,minority_leader,senator,party_whip
  legume:peanut_vine,chickpea_plant,guar,soya,wild_pea,lentil_plant,horse_gram,crazyweed,bean_plant,pea_plant,sesbania,vetch,moth_bean,adzuki_bean,snailflower,mung,cowpea_plant,asparagus_bean
  lemming:brown_lemming,grey_lemming,pied_lemming,southern_bog_lemming,northern_bog_lemming lemon_peel:lemon_zest
  lemon_tree:sweet_lemon lemur:ring_tailed_lemur,aye_aye,slender_loris,slow_loris,angwantibo,galago,indri,woolly_indris
  lender:pawnbroker,usurer
  lens:anastigmat,anastigmatic_lens,camera_lens,compound_lens,optical_condenser,contact_lens,converging_lens,crown_lens,diverging_lens,eyepiece,field_lens,intraocular_lens,monocle,objective
  lens_implant:accommodating_lens_implant,monofocal_lens_implant,multifocal_lens_implant leopard:leopardess
  lepidopterous_insect:butterfly,peacock,moth lepiota:poisonous_parasol,onion_stem leporid:rabbit,hare
  lepton:electron,muon,neutrino,tauon lesbian:butch lesser_ape:gibbon,siamang
  lettuce:butterhead_lettuce,crisphead_lettuce,cos,loose_leaf_lettuce
  leukocyte:myelocyte,myeloblast,lymphocyte,granulocyte,monocyte,basophil,neutrophil,eosinophil
  lever:backspace_key,compound_lever,control_key,gun_trigger,hand_throttle,peavey,pedal,pinch_bar,return_key,ripping_bar,rocker_arm,shift_key,space_bar,spark_lever,control_stick,tab_key,tappet,telegraph_key
  lexicographer:etymologist,neologist,synonymist
  liana:white_dipladenia,golden_pothos,monstera,philodendron,pothos,jade_vine,cynancum liar:perjurer,fibber
  liberal:armchair_liberal,latitudinarian,neoliberal liberator:emancipator
  libertarian:civil_libertarian,economic_libertarian libertine:adulterer,gigolo,rakehell,lady_killer,debaucher,womanizer
  librarian:cataloger library_paste:wafer
  lichen:ascolichen,basidiolichen,lecanora,roccella,beard_lichen,horsehair_lichen,reindeer_moss,crottle
  lieutenant:first_lieutenant,second_lieutenant,sublieutenant life_buoy:breeches_buoy life_jacket:air_jacket
  life_preserver:life_buoy,life_jacket,water_wings lifting_device:crane,hoist,winch
  ligament:falciform_ligament,round_ligament_of_the_uterus light_emitting_diode:organic_light_emitting_diode
  light_meter:cytophotometer light_microscope:binocular_microscope,compound_microscope,simple_microscope,ultramicroscope
  lighter_than_air_craft:airship,hot_air_balloon,meteorological_balloon,trial_balloon lighting:backlighting
  lighting_fixture:fluorescent,indirect_lighting lightning_bug:glowworm likeness:portrayal lilac:common_lilac
  liliaceous_plant:agapanthus,albuca,colicroot,alliaceous_plant,alstroemeria,fly_poison,amber_lily,asphodel,golden_star,brodiaea,mariposa,globe_lily,sego_lily,camas,dogtooth_violet,avalanche_lily,daylily,common_hyacinth,summer_hyacinth,wild_hyacinth,grape_hyacinth,scilla,false_asphodel,sea_squill,bog_asphodel,hellebore,squaw_grass,death_camas,trillium,lily_of_the_valley,clintonia,lilyturf,false_lily_of_the_valley
  liliid_monocot_family:iris_family,amaryllis_family,lily_family,aloe_family,grass_tree_family,trillium_family,agave_family
  lily:mountain_lily,wild_yellow_lily,white_lily,pine_lily,tiger_lily,white_trumpet_lily,coast_lily,martagon,leopard_lily
  limb:prehensor,animal_leg,hind_limb,forelimb,crus,thigh,forearm lime:key_lime limestone:rottenstone limousine:berlin
  linden_tree:small_leaved_linden,white_basswood,silver_lime line_of_defense:abattis line_printer:drum_printer
  linear_accelerator:microwave_linear_accelerator lineman:end,tackle lingerie:nightgown,undies
  linguist:grammarian,phonetician,phonologist,semanticist,sociolinguist
  lining:brake_lining,cylindrical_lining,facing,furnace_lining lion:lioness,lionet lip:overlip,underlip
  lip_fern:smooth_lip_fern,wooly_lip_fern,southwestern_lip_fern
  lipid:sassafras_oil,calamus_oil,mustard_oil,rape_oil,safflower_oil,hydnocarpus_oil,babassu_oil,cohune_nut_oil,almond_oil,hedeoma_oil,hyssop_oil,spike_lavender_oil,pennyroyal_oil,croton_oil,fuel_oil,animal_oil,camphor_oil,fat,triglyceride,grease,essential_oil,mineral_oil,motor_oil,fixed_oil,fusel_oil,stand_oil,neroli_oil,tall_oil,petroleum,phospholipid,shale_oil,linseed_oil,tung_oil,chaulmoogra_oil,wax,lemongrass
  lipid_lowering_medicine:atorvastatin,cerivastatin,fluvastatin,lovastatin,pravastatin,simvastatin
  lipoprotein:high_density_lipoprotein,low_density_lipoprotein,very_low_density_lipoprotein
  liqueur:absinth,amaretto,anisette,benedictine,coffee_liqueur,creme_de_cacao,creme_de_menthe,creme_de_fraise,orange_liqueur,kummel,maraschino,pastis,pousse_cafe,ratafia,sambuca
  liquid_body_substance:aqueous_humor,vitreous_humor,endolymph,perilymph,extracellular_fluid,intracellular_fluid,succus,karyolymph,colostrum,amniotic_fluid,blood,serum,chyle,lymph,semen,secretion,black_bile,yellow_bile,lochia,pus,spinal_fluid
  liquid_crystal_display:active_matrix_screen,passive_matrix_display liquid_diet:clear_liquid_diet
  liquor:aqua_vitae,bathtub_gin,aquavit,arrack,bitters,brandy,sloe_gin,geneva,ouzo,rum,schnapps,tequila,vodka,firewater
  literate:alphabetizer,diarist,map_reader,scrawler,speller lithograph:photolithograph
  litigant:defendant,appellant,filer,plaintiff,prevailing_party
  live_oak:coast_live_oak,canyon_oak,southern_live_oak,interior_live_oak liverwort:leafy_liverwort
  living_quarters:accommodation,domiciliation,dormitory,forecastle,harem,military_quarters
  living_room:common_room,morning_room
  lizard:iguanid,worm_lizard,night_lizard,skink,teiid_lizard,agamid,anguid_lizard,legless_lizard,venomous_lizard,lacertid_lizard,monitor_lizard
  llama:domestic_llama,guanaco load:burthen,dead_load,live_load,millstone,overload loam:regur,chernozemic_soil
  lobe:earlobe,hepatic_lobe,lobe_of_the_lung,lobule,frontal_lobe,prefrontal_lobe,parietal_lobe,occipital_lobe,temporal_lobe
  lobelia:cardinal_flower,bladderpod,water_lobelia,great_lobelia lobster:langoustine,lobster_tail
  local_anesthetic:anesthyl,antipruritic,benzocaine,butacaine,ethyl_chloride,procaine,tetracaine
  local_area_network:ethernet,wireless_local_area_network local_road:frontage_road
  lock:combination_lock,cylinder_lock,doorlock,latch,lever_lock,padlock,sash_fastener locker:glory_hole
  locomotive:choo_choo,diesel_locomotive,dinky,electric_locomotive,iron_horse,pilot_engine,shunter,steam_locomotive,switch_engine,tank_engine,traction_engine
  locust:migratory_locust,migratory_grasshopper
  locust_tree:courbaril,water_locust,honey_locust,yellow_locust,clammy_locust lodging_house:flophouse
  log:nurse_log,saw_log logic_element:threshold_element logician:dialectician,syllogist,symbolic_logician loner:recluse
  long_bone:femur,epiphysis,diaphysis,arm_bone,humerus,radius,ulna,leg_bone,fibula,tibia
  long_eared_bat:western_big_eared_bat long_horned_beetle:sawyer_beetle long_horned_grasshopper:katydid,sand_cricket
  look_alike:dead_ringer loom:carpet_loom,figure_loom,handloom,power_loom loop_knot:bowline
  loosestrife:purple_loosestrife,grass_poly lorikeet:rainbow_lorikeet lory:lorikeet
  lotion:after_shave,body_lotion,hand_lotion loungewear:lounging_jacket,lounging_pajama
  louse:common_louse,head_louse,body_louse,crab_louse louse_fly:horse_tick,sheep_ked love_apple:cherry_tomato
  love_grass:teff,weeping_love_grass
  lover:adorer,beloved,betrothed,darling,idolizer,osculator,necker,petter,soul_mate,sweetheart low_explosive:firework
  lowerclassman:freshman,sophomore lowland:landfill lubricant:drilling_mud
  luggage:dressing_case,footlocker,hand_luggage,hatbox lumber:furring_strip,jackstraw,pale,slat,spline
  lumpfish:lumpsucker lunatic:crazy,bedlamite,pyromaniac,madwoman lunch:business_lunch lungfish:ceratodus
  lupine:white_lupine,yellow_lupine,buffalo_clover lycaenid:hairstreak lychnis:ragged_robin,scarlet_lychnis,mullein_pink
  lygaeid:chinch_bug lygus_bug:tarnished_plant_bug lymantriid:gypsy_moth,browntail,gold_tail_moth
  lyme_grass:giant_ryegrass,sea_lyme_grass lymph_node:axillary_node lymph_vessel:thoracic_duct,lacteal
  lymphatic_tissue:tonsil,spleen,lymph_node,pharyngeal_tonsil lymphocyte:helper_cell,killer_cell,lymphoblast,plasma_cell
  lymphokine:interleukin lynx:common_lynx,bobcat,spotted_lynx,caracal lyre:trigon
  lysergic_acid_diethylamide:back_breaker lysin:cytolysin mac:oilskin macadamia:macadamia_nut
  macaque:rhesus,bonnet_macaque,crab_eating_macaque macaroon:ratafia_biscuit,coconut_macaroon machine_gun:submachine_gun
  machine_stitch:lockstitch machine_tool:drill_press,lathe,shaping_machine machinery:enginery mackerel:smoked_mackerel
  mackerel_shark:porbeagle,mako,great_white_shark,basking_shark macromolecule:protein,carbohydrate,lipid,nucleic_acid
  macrophage:histiocyte macule:freckle,liver_spot,plague_spot madam:grande_dame,madame madderwort:munjeet,madder
  magician:escapologist magistrate:justice_of_the_peace,stipendiary magnesium_sulfate:bitter_salts
  magnet:bar_magnet,electromagnet,field_magnet,magnetic_needle,paramagnet,permanent_magnet magnetic_compass:compass_card
  magnetic_disk:diskette,hard_disc magnetic_pole:negative_magnetic_pole,positive_magnetic_pole
  magnetic_recorder:tape_recorder,wire_recorder magnetic_tape:cassette_tape,magnetic_stripe
  magnifier:microscope,telescope
  magnoliid_dicot_family:custard_apple_family,barberry_family,calycanthus_family,lardizabala_family,laurel_family,magnolia_family,moonseed_family,nutmeg_family,water_lily_family,water_shield_family,peony_family,buttercup_family
  mahogany:cigar_box_cedar mahogany_tree:cedar_mahogany,true_mahogany,kalantas maid:chambermaid,parlormaid maiden:damsel
  maidenhair:common_maidenhair,five_fingered_maidenhair_fern,brittle_maidenhair mailbag:diplomatic_pouch
  maildrop:postbox main_street:main_drag mainframe:supercomputer mainsheet:futtock_shroud maize:field_corn,sweet_corn
  major_tranquilizer:chlorpromazine,clozapine,diphenylbutyl_piperidine,fluphenazine,haloperidol,loxapine,molindone,prochlorperazine,thioridazine,thiothixene
  maker:basketweaver,belt_maker,bookmaker,brewer,candlemaker,wax_chandler,cobbler,confectioner,glassmaker,hatmaker,ironworker,jewelry_maker,maltster,manufacturer,needleworker,patternmaker,perfumer,piano_maker,saddler,sailmaker,shirtmaker,thread_maker,steelmaker,tailor,tentmaker,toolmaker,winemaker,violin_maker,watchmaker,wigmaker
  makeup:blackface,eyebrow_pencil,eyeliner,eyeshadow,greasepaint,kohl,lip_gloss,lipstick,mascara,rouge
  mako:shortfin_mako,longfin_mako,bonito_shark malachite:azurite
  malacostracan_crustacean:krill,opossum_shrimp,isopod,amphipod malcontent:quibbler,sorehead,squabbler
  male_aristocrat:cavalier,knight,noble male_horse:stallion,gelding male_offspring:son
  male_person:chap,foster_brother,gentleman,guy,macho,boy,man,schoolboy,sirrah male_plug:telephone_plug
  male_reproductive_gland:testis male_sibling:brother mallee:white_mallee,black_mallee mallee_fowl:mallee_hen
  mallet:gavel
  mallow:mus_rose,common_mallow,tall_mallow,abelmosk,velvetweed,althea,poppy_mallow,hibiscus,mountain_hollyhock,seashore_mallow,chaparral_mallow,malope,waxmallow,glade_mallow,jellyleaf,checkerbloom,globe_mallow
  mamba:black_mamba mammal:tusker,prototherian,metatherian,placental,fossorial_mammal mammal_family:rhinoceros_family
  mammal_genus:genus_lemmus,tribe_synercus mammary_gland:dug,udder,tit
  mammoth:woolly_mammoth,columbian_mammoth,imperial_mammoth
  man:soul_brother,white_man,yellow_man,babu,bachelor,bey,boyfriend,ex_boyfriend,broth_of_a_boy,bruiser,fop,ejaculator,eunuch,father_figure,dude,galoot,geezer,grass_widower,housefather,ex_husband,inamorato,iron_man,ironside,adonis,middle_aged_man,old_boy,one_of_the_boys,paterfamilias,ponce,posseman,signor,signore,sir,stiff,he_man,widower,wonder_boy
  man_made_fiber:acrylic_fiber man_of_means:toff man_of_war:sailing_warship
  mandarin:tangerine_tree,clementine_tree,satsuma mandible:lantern_jaw mandolin:mandola mane:encolure manger:feed_bunk
  manifold:exhaust_manifold,inlet_manifold,intake_manifold
  manipulator:busman,chauffeur,company_operator,designated_driver,elevator_operator,locomotive_engineer,hoister,kerb_crawler,motorist,motorman,owner_driver,race_driver,radio_operator,road_hog,speeder,switchman,tailgater,taxidriver,trucker,telegrapher,telephone_operator,test_driver
  maniraptor:oviraptorid,velociraptor,dromaeosaur,deinonychus,utahraptor manna_grass:reed_meadow_grass
  manometer:tensimeter manservant:butler,footman,valet mansion:manor,stately_home manta_ray:devil_ray
  mantis:praying_mantis mantis_shrimp:squilla manufacturer:arms_manufacturer,distiller,food_manufacturer,sericulturist
  manure:chicken_manure,cow_manure,green_manure,horse_manure,night_soil manzanita:heartleaf_manzanita,downy_manzanita
  map:chart,choropleth_map,contour_map,plat,road_map,sketch_map,weather_map
  map_projection:conformal_projection,conic_projection,equal_area_projection
  maple:silver_maple,sugar_maple,red_maple,moosewood,big_leaf_maple,dwarf_maple,mountain_maple,vine_maple,hedge_maple,great_maple,box_elder,pointed_leaf_maple,full_moon_maple
  maranta:obedience_plant marauder:moss_trooper marble:verd_antique mare:broodmare marigold:big_marigold
  marine_animal:by_catch marine_mussel:edible_mussel
  mariner:able_seaman,boatswain,deckhand,helmsman,lighterman,sea_captain,mate,privateersman,purser,sailing_master,sea_lawyer,supercargo
  mariposa:star_tulip,desert_mariposa_tulip,yellow_mariposa_tulip,sagebrush_mariposa_tulip marker:bookmark,yard_marker
  market_analyst:chartist marketplace:agora,bazar,open_air_market,slave_market marksman:franc_tireur,rifleman,sniper
  marlin:blue_marlin,black_marlin,striped_marlin,white_marlin marmalade:orange_marmalade
  marmoset:true_marmoset,pygmy_marmoset,tamarin marmot:groundhog,hoary_marmot,yellowbelly_marmot
  marrow:red_marrow,yellow_marrow marrow_squash:cocozelle marsh:salt_marsh marsh_elder:burweed_marsh_elder
  marsh_fern:snuffbox_fern
  marsh_plant:lesser_spearwort,greater_spearwort,marsh_marigold,rush,sweet_flag,wild_calla,skunk_cabbage,marsh_elder,sedge,cattail,sabbatia,yellow_eyed_grass,water_plantain,arrow_grass,parnassia,shellflower,brooklime,water_parsnip,greater_water_parsnip,skirret,swamp_lily
  marsh_wren:long_billed_marsh_wren,sedge_wren marshal:air_marshal marshall:field_marshal
  marsupial:possum,opossum_rat,bandicoot,kangaroo,phalanger,koala,wombat,dasyurid_marsupial,pouched_mole
  marten:pine_marten,stone_marten,pekan,yellow_throated_marten martin:house_martin,bank_martin,purple_martin
  martinet:stickler martini:vodka_martini martyr:shaheed maser:gas_maser mash:sour_mash mask:half_mask,false_face
  masochist:flagellant masonry:brickwork,dry_masonry,stonework mass:coprolith,drumlin,pulp,snowdrift
  massager:masseur,masseuse mast:foremast,jiggermast,jury_mast,mainmast,mizzenmast,topmast
  master_of_ceremonies:compere,question_master,ringmaster,toastmaster masturbator:frotteur,tosser mat:welcome_mat
  match:kitchen_match,safety_match,slow_match matchweed:little_head_snakeweed,rabbitweed,broomweed
  material:ballast,bedding_material,rind,interplanetary_dust,moraine,precursor,particle,floccule,raw_material,sorbate,sorbent,diamagnet,mineral,quartzite,road_metal,sedimentary_rock,sial,sima,metamorphic_rock,gravel,shingling,pumice,adhesive_material,sealing_material,aphanite,animal_material,fluff,bimetal,abrasive,claystone,composite_material,semiconducting_material,insulator,contaminant,dolomite,particulate,elastomer,diatomaceous_earth,saprolite,soil,emery_stone,discharge,waste_material,pudding_stone,fiber,fieldstone,filling,greisen,homogenate,humate,impregnation,tufa,magma,igneous_rock,limestone,marble,paper,packing_material,coloring_material,plant_material,radioactive_material,thickening,transparent_substance,detergent_builder,vernix,wad
  materiel:marching_order math_teacher:geometry_teacher
  mathematician:algebraist,arithmetician,geometer,number_theorist,probability_theorist,statistician,trigonometrician
  matinee_idol:heartthrob matrimony_vine:common_matrimony_vine matte:sparkle_metal
  mattress:air_mattress,feather_bed,paillasse,spring_mattress maxillary_artery:facial_artery,internal_maxillary_artery
  mayonnaise:green_mayonnaise mayor:ex_mayor,alcalde,burgomaster mead:metheglin
  meadowgrass:foxtail,manna_grass,wood_meadowgrass meadowlark:eastern_meadowlark,western_meadowlark
  meal:square_meal,potluck,refection,breakfast,brunch,lunch,afternoon_tea,dinner,supper,picnic,nosh_up,banquet,smorgasbord
  mealybug:citrophilous_mealybug,citrus_mealybug measurer:photometrist
  measuring_instrument:accelerometer,actinometer,algometer,altazimuth,altimeter,atmometer,audiometer,bathymeter,bolometer,calorimeter,chronoscope,colorimeter,counter_tube,craniometer,cryoscope,declinometer,densimeter,densitometer,dosemeter,dynamometer,electrodynamometer,electroscope,eudiometer,gravity_meter,harpoon_log,heliometer,hematocrit,hydrometer,hygrometer,dip_circle,integrator,interferometer,ionization_chamber,katharometer,lidar,measuring_stick,meter,nephoscope,octant,oximeter,patent_log,pedometer,pelvimeter,photometer,piezometer,plethysmograph,potentiometer,quadrant,radar,rangefinder,refractometer,rheometer,weighing_machine,sclerometer,sector,seismograph,sensitometer,sextant,sonar,spherometer,spirograph,spirometer,static_tube,synchroscope,tachometer,tensiometer,timepiece,tonometer,torsion_balance,variometer,viscometer,wattmeter
  measuring_stick:board_rule,rule,size_stick
  meat:stew_meat,guinea_hen,wildfowl,dark_meat,raw_meat,red_meat,variety_meat,venison,cut_of_meat,cold_cuts,halal,jerky,pemmican,veal,horsemeat,mouton,sausage_meat,escargot
  meat_loaf:fish_loaf meat_pie:pork_pie,tourtiere,steak_and_kidney_pie,kidney_pie meatball:porcupine_ball
  meatus:auditory_meatus,nasal_meatus
  mechanical_device:anchor,bobbin,bumper_guard,carburetor,compressor,copyholder,coupler,curler,dicer,dildo,electromechanical_device,escapement,firing_pin,gearshift,golf_club_head,grab,iris_diaphragm,simple_machine,pantograph,piston,pothook,propeller,pump,record_changer,ride,shutter,ski_binding,sprinkler,stator,supply_chamber,swing,tenterhook,tone_arm,vibrator,voting_machine,watch_key,weathervane,wheelwork,windshield_wiper
  mechanical_drawing:horizontal_section,vertical_section mechanical_engineer:tribologist
  mechanical_press:cheese_press,ciderpress,garlic_press,hydraulic_press,punch_press,winepress
  mechanical_system:fuel_injection,linkage,lubricating_system,production_line,suspension_system,ventilation
  mechanism:blood_brain_barrier,transmission_mechanism mecopteran:scorpion_fly,hanging_fly
  meddler:backseat_driver,busybody,buttinsky,kibitzer mediator:mediatrix,conciliator,interpreter,matchmaker,second_hand
  medic:moon_trefoil,sickle_alfalfa,black_medick,alfalfa medical_building:clinic,hospital
  medical_dressing:compress,poultice,surgical_dressing
  medical_instrument:ballistocardiograph,bronchoscope,cardiograph,dialyzer,diathermy_machine,electroencephalograph,electromyograph,endoscope,fiberscope,keratoscope,laryngoscope,ophthalmoscope,otoscope,polygraph,rhinoscope,surgical_instrument,thermograph
  medical_officer:flight_surgeon
  medical_practitioner:anesthesiologist,pediatrician,cardiologist,dentist,doctor,inoculator,intern,medical_officer,radiologist,surgeon,vet
  medical_scientist:epidemiologist,immunologist,serologist,toxicologist
  medical_specialist:anesthesiologist,pediatrician,cardiologist,chiropodist,dermatologist,diagnostician,diplomate,ear_doctor,embryologist,endocrinologist,ear_nose_and_throat_doctor,gerontologist,gynecologist,hematologist,hygienist,internist,neurologist,obstetrician,oncologist,ophthalmologist,orthopedist,orthoptist,proctologist,psychiatrist,radiographer,radiologist,rheumatologist,urologist
  medicine:acyclovir,alendronate,allopurinol,amrinone,analgesic,angiogenesis_inhibitor,antiarrhythmic,antibacterial,anticholinergic,anticholinesterase,anticoagulant,anticonvulsant,antidepressant,antidiabetic,antidiarrheal,antidiuretic,antiemetic,antihistamine,antihypertensive,anti_inflammatory,antiprotozoal,antipyretic,antiseptic,antispasmodic,antitussive,antiviral,astringent,atomic_cocktail,azathioprine,blocking_agent,bronchodilator,calcium_blocker,carminative,clofibrate,clopidogrel_bisulfate,cold_medicine,counterirritant,cytotoxic_drug,decongestant,demulcent,diaphoretic,disulfiram,dose,drug_cocktail,expectorant,fixed_combination_drug,gemfibrozil,hematinic,herbal_medicine,histamine_blocker,immunosuppressant,inhalation,isoproterenol,isosorbide,lipid_lowering_medicine,methacholine,nux_vomica,over_the_counter_drug,oxytocic,paregoric,patent_medicine,penicillamine,pentylenetetrazol,pharmaceutical,placebo,prescription_drug,probenecid,purgative,remedy,rubefacient,sedative,soothing_syrup,specific,sucralfate,sudorific,suppository,tincture_of_iodine,restorative,tyrosine_kinase_inhibitor,vermifuge
  meerkat:slender_tailed_meerkat,suricate megalith:dolmen,menhir megapode:mallee_fowl,brush_turkey,maleo
  megatherian:ground_sloth melilotus:white_sweet_clover,yellow_sweet_clover melolonthid_beetle:cockchafer,rose_bug
  melon:melon_ball,honeydew,casaba melon_vine:watermelon_vine,sweet_melon,cucumber_vine
  member:cabalist,charter_member,committee_member,council_member,homeboy,homegirl,huddler,inductee,joiner,kibbutznik,kolkhoznik,board_member,clansman,club_member,sodalist,tribesman
  membrane:drumhead membrane_bone:frontal_bone,parietal_bone,occipital_bone
  memorial:memorial_tablet,cenotaph,megalith,national_monument,pantheon
  memory:non_volatile_storage,read_only_memory,real_storage,scratchpad,virtual_memory,volatile_storage
  memory_access:disk_access memory_cache:disk_cache memory_chip:read_only_memory_chip
  memory_device:acoustic_storage,auxiliary_storage,buffer_storage,cover_version,magnetic_disk,magnetic_tape,memory,optical_disk,push_down_storage,register,sound_recording,tape_recording,transcription,video_recording
  mender:darner,repairman meningeal_artery:anterior_meningeal_artery,middle_meningeal_artery,posterior_meningeal_artery
  meninx:leptomeninges,dura_mater,arachnoid,pia_mater mental_hospital:booby_hatch mentor:mahatma
  mercantile_establishment:country_store,department_store,discount_house,marketplace,strip_mall mercenary:ninja
  merchandise:cargo,contraband,loss_leader,generic_drug,ironmongery,product_line,number,release,schlock,software_package,stock,top_of_the_line,yard_goods
  merchant:baker,bookdealer,butcher,cleaner,clothier,florist,grain_merchant,grocer,poultryman,retailer,rug_merchant,salt_merchant,schlockmeister,vendor,shopkeeper,stationer,trader,venturer,vintner
  mercury_thermometer:clinical_thermometer mercury_vapor_lamp:quartz_lamp,sunlamp
  merganser:goosander,red_breasted_merganser,smew,hooded_merganser merry_andrew:harlequin,jester,zany
  mesenteric_artery:inferior_mesenteric_artery,superior_mesenteric_artery mesentery:mesocolon
  mesh:chicken_wire,netting,reseau,safety_net,snood,sparker,tulle,wirework mesoderm:chordamesoderm,mesenchyme
  meson:b_meson,psi_particle,kaon,pion mesquite:honey_mesquite,screwbean metal_filing:iron_filing
  metallic_element:heavy_metal,base_metal,noble_metal,americium,antimony,barium,berkelium,beryllium,bismuth,cadmium,calcium,californium,cerium,cesium,chromium,cobalt,copper,curium,dysprosium,einsteinium,erbium,europium,fermium,francium,gadolinium,gallium,hafnium,holmium,indium,iridium,iron,lanthanum,lithium,lutetium,magnesium,manganese,molybdenum,neodymium,neptunium,nickel,niobium,osmium,palladium,polonium,potassium,praseodymium,promethium,protactinium,radium,rhenium,rhodium,rubidium,ruthenium,samarium,scandium,sodium,strontium,tantalum,technetium,terbium,thallium,thorium,thulium,titanium,tungsten,uranium,vanadium,ytterbium,yttrium,zinc,zirconium,alkali_metal,alkaline_earth,hard_lead,pig_lead
  metalware:tole metalworker:blacksmith,forger metamorphic_rock:amphibolite,marlite,hornfels,gneiss,schist
  metatherian:marsupial,kangaroo,koala meteorite:aerolite,micrometeorite,pallasite meteoroid:meteorite,meteor_swarm
  meteorological_balloon:pilot_balloon meteorologist:weatherman
  meter:ammeter,electric_meter,electrometer,fluxmeter,galvanometer,gas_meter,magnetometer,odometer,ohmmeter,postage_meter,radiometer,reflectometer,speedometer,taximeter,voltmeter,volumeter,water_meter
  methane:marsh_gas methane_series:butane,amine,ethane,heptane,hexane,methane methyl:aminomethane,hydroxymethyl
  methylated_spirit:surgical_spirit methylenedioxymethamphetamine:ecstasy
  mica:biotite,lepidolite,muscovite,paragonite,phlogopite,zinnwaldite microbiologist:virologist
  microchip:biochip,gene_chip,memory_chip,microprocessor microfilm:microfiche
  microorganism:intestinal_flora,virus,moneran,bacteria,microbe,pathogen,protoctist,protist
  microphone:condenser_microphone,crystal_microphone,directional_microphone,spike_mike
  microscope:angioscope,electron_microscope,light_microscope middle_aged_man:dirty_old_man
  middle_cerebral_vein:deep_middle_cerebral_vein,superficial_middle_cerebral_vein
  migrant:departer,emigrant,evacuee,immigrant,settler mildew:powdery_mildew,downy_mildew militarist:war_hawk
  military_attache:air_attache,army_attache,naval_attache military_governor:margrave
  military_headquarters:command_post,guardhouse military_hospital:field_hospital
  military_installation:base,emplacement,military_headquarters,military_post,naval_installation military_leader:warlord
  military_policeman:provost_marshal,redcap military_post:garrison,outpost
  military_quarters:barrack,camp,gun_room,wardroom
  military_uniform:battle_dress,dress_uniform,fatigues,full_dress_uniform,khakis,olive_drab,regimentals
  military_vehicle:personnel_carrier,picket_boat,picket_ship,reconnaissance_vehicle,army_tank,troop_carrier,weapons_carrier
  militiaman:trainbandsman
  milk:sour_milk,pasteurized_milk,acidophilus_milk,raw_milk,scalded_milk,homogenized_milk,certified_milk,powdered_milk,evaporated_milk,condensed_milk,skim_milk,semi_skimmed_milk,whole_milk,low_fat_milk,buttermilk,chocolate_milk
  milk_vetch:alpine_milk_vetch,purple_milk_vetch milkshake:eggshake,malted
  milkweed:white_milkweed,blood_flower,poke_milkweed,swamp_milkweed,purple_silkweed,showy_milkweed,poison_milkweed,butterfly_weed,whorled_milkweed
  milkwort:orange_milkwort,flowering_wintergreen,senga_root,common_milkwort
  mill:cider_mill,coffee_mill,flour_mill,gristmill,meat_grinder,pepper_mill,quern,spicemill,treadwheel,water_mill
  millet:barnyard_grass,billion_dollar_grass,yardgrass,finger_millet,panic_grass,sorghum
  mine:coal_mine,copper_mine,salt_mine,silver_mine,strip_mine,sulphur_mine
  miner:coal_miner,gold_miner,placer_miner,prospector,strip_miner
  mineral:quartz_crystal,ader_wax,amblygonite,amphibole,amphibole_group,apatite,aragonite,argentite,argyrodite,arsenopyrite,mineral_pitch,augite,baddeleyite,bastnasite,bauxite,beryl,borax,bornite,carnallite,cassiterite,celestite,cerussite,chalcocite,chalcopyrite,chlorite,chromite,chrysoberyl,cinnabar,cobaltite,columbite_tantalite,cordierite,corundom,cristobalite,crocolite,cryolite,cuprite,bitter_spar,earth_color,emery,erythrite,fergusonite,fluorite,gadolinite,galena,garnet,garnierite,germanite,gibbsite,glauconite,greenockite,gypsum,hausmannite,heavy_spar,hemimorphite,ilmenite,jadeite,kainite,kaolinite,kernite,kieserite,kyanite,langbeinite,magnesite,malachite,maltha,manganite,sepiolite,mica,millerite,molybdenite,monazite,nepheline,nephelinite,niobite,nitrocalcite,olivine,olivenite,opal,ore,orpiment,osmiridium,pentlandite,periclase,pinite,pollucite,psilomelane,pyrite,pyrolusite,pyromorphite,pyrophyllite,pyroxene,pyrrhotite,rock_crystal,cairngorm,realgar,rhodochrosite,rhodonite,amethyst,chalcedony,citrine,feldspar,calcite,rose_quartz,rutile,samarskite,sapphirine,scheelite,smaltite,sodalite,spinel,spodumene,stannite,stibnite,strontianite,sunstone,sylvanite,sylvite,talc,tantalite,thorite,thortveitite,topaz,tridymite,turquoise,vanadinite,vermiculite,vesuvianite,wolframite,wollastonite,wulfenite,wurtzite,xenotime,zeolite,zinc_blende,zinkenite,zircon
  mineral_vein:bonanza mineral_water:seltzer,lithia_water mineralocorticoid:aldosterone minor_planet:asteroid
  minor_tranquilizer:benzodiazepine,buspirone,flurazepam,hydroxyzine_hydrochloride,meprobamate,oxazepam,perphenazine
  mint:corn_mint,water_mint,eau_de_cologne_mint,peppermint,spearmint,apple_mint,pennyroyal mint_candy:peppermint_candy
  mirid_bug:four_lined_plant_bug,lygus_bug mirror:car_mirror,cheval_glass,hand_glass,looking_glass,pier_glass,speculum
  misanthrope:misogynist miser:cheapskate misfit:jerk,addle_head
  missile:air_to_air_missile,air_to_ground_missile,ballistic_missile,guided_missile,heat_seeking_missile
  mistress:concubine mite:web_spinning_mite,acarid,trombidiid,trombiculid,acarus,itch_mite,rust_mite,spider_mite
  mitochondrion:sarcosome mix:self_rising_flour mixed_blood:mulatto,quadroon,octoroon,half_caste
  mixed_drink:highball,spritzer,flip,swizzle,hot_toddy,fruit_punch,milk_punch,pina_colada,champagne_cup,claret_cup,wassail,fish_house_punch,eggnog,glogg,rickey
  mixture:alloy,colloid,composition,mechanical_mixture,eutectic,solution,suspension,freezing_mixture,gummite,lamellar_mixture,matte,oxyacetylene,plaster,soda_lime
  moa:giant_moa,anomalopteryx mocking_thrush:brown_thrasher modem:acoustic_modem moderator:heavy_water
  module:command_module mojarra:yellowfin_mojarra,silver_jenny molar:wisdom_tooth mold:pig_bed,sandbox
  moldboard_plow:lister_plow
  molding:bandelet,architrave,baseboard,cavetto,conge,cyma,egg_and_dart,gorgerin,ovolo,quirk_bead,quirk_molding,subbase,surbase,torus
  molecule:dipole_molecule,protein_molecule,coenzyme,ethylenediaminetetraacetic_acid,macromolecule
  mollusk:scaphopod,gastropod,snail,coat_of_mail_shell,bivalve,clam,oyster,cephalopod,octopus,squid moloch:spiny_lizard
  monarda:bergamot_mint,bee_balm,lemon_mint,plains_lemon_monarda,basil_balm monastery:charterhouse,friary,lamasery
  moneran:archaebacteria monetarist:bimetallist money_handler:exchanger,payer,redeemer,tenant,treasurer
  moneymaker:moneygrubber mongoose:ichneumon monitor:computer_monitor monitor_lizard:dragon_lizard
  monkey:catarrhine,platyrrhine monoamine:monoamine_neurotransmitter monoamine_neurotransmitter:serotonin,dopamine
  monoamine_oxidase_inhibitor:iproclozide,isocarboxazid,phenelzine,tranylcypromine
  monocot_family:liliid_monocot_family,rush_family,arum_family,duckweed_family,orchid_family,grass_family,sedge_family,screw_pine_family,cattail_family,bur_reed_family,bloodwort_family,arrowroot_family,banana_family,strelitzia_family,ginger_family,palm_family,yellow_eyed_grass_family,spiderwort_family,pineapple_family,pipewort_family,pickerelweed_family,naiad_family,water_plantain_family,frogbit_family,pondweed_family,arrow_grass_family,eelgrass_family
  monocot_genus:liliid_monocot_genus,phoenicophorium,phoenix,common_arrowhead,ditchmoss monocyte:monoblast
  monosaccharide:triose,tetrose,pentose,hexose,aldose,ketose monotreme:echidna,platypus
  monounsaturated_fatty_acid:elaidic_acid,oleic_acid monoxide:carbon_monoxide monstera:ceriman moocher:schnorrer
  moonfish:lookdown moonseed:common_moonseed mooring:headfast moralist:egalitarian,elitist,utilitarian
  mordant:chrome_alum,tartar_emetic,sodium_dichromate
  morel:common_morel,cup_morel,bell_morel,black_morel,thick_footed_morel,half_free_morel morgue:crematory,funeral_home
  morning_glory:common_morning_glory,cypress_vine,moonflower,sweet_potato_vine,wild_potato_vine,red_morning_glory,man_of_the_earth,scammony,railroad_vine
  morphine:apomorphine morsel:chew,breadcrumb,cracker_crumbs,sop mortician:embalmer
  mortise_and_tenon_joint:dovetail,tongue_and_groove_joint
  mosquito:yellow_fever_mosquito,anopheline,malarial_mosquito,common_mosquito moss:acrocarp,pleurocarp,sphagnum
  moth:moth_miller,tortricid,lymantriid,geometrid,pyralid,tineoid,gelechiid,noctuid_moth,hawkmoth,bombycid,saturniid,arctiid,lasiocampid
  moth_orchid:butterfly_plant
  mother:ma,mater,mother_in_law,primipara,puerpera,quadripara,quintipara,supermom,surrogate_mother
  mother_cell:spore_mother_cell motion_picture_camera:sound_camera motion_picture_film:sound_film
  motor:electric_motor,engine,stepping_motor motor_hotel:motel motor_nerve:ventral_root,pyramidal_tract
  motor_vehicle:ambulance,amphibious_vehicle,bloodmobile,bus,taxi,car,convertible,coupe,doodlebug,fire_engine,four_wheel_drive,go_kart,golfcart,hatchback,hearse,jeep,limousine,motorbike,minivan,motorcycle,pickup,sedan,snowplow,truck
  motorbike:moped motorboat:cabin_cruiser,launch,outboard_motorboat,speedboat,scooter motorcycle:trail_bike
  mountain:alp,ben,seamount mountain_ash:rowan,service_tree mountain_mint:basil_mint mountain_sheep:bighorn,mouflon
  mountaineer:alpinist mountebank:phrenologist mounting:pave,radio_chassis mourner:pallbearer,wailer
  mouse_ear_chickweed:field_chickweed mousse:chocolate_mousse mouth:cakehole movable_barrier:chicane,gate,hatch
  moving_coil_galvanometer:ballistic_galvanometer moving_van:pantechnicon mucopolysaccharide:hyaluronic_acid
  mucous_membrane:conjunctiva,endometrium,hymen mucuna:velvet_bean mucus:phlegm,leukorrhea mud:bleaching_clay,mud_pie
  mud_puddle:wallow mud_turtle:musk_turtle muffin:bran_muffin,corn_muffin,popover mug:beer_mug,coffee_mug,toby
  mugwort:western_mugwort,common_mugwort muishond:snake_muishond,striped_muishond,zoril
  mulberry:white_mulberry,black_mulberry,red_mulberry mule_deer:black_tailed_deer mulled_wine:negus
  mullein:moth_mullein,white_mullein,purple_mullein,common_mullein multiplexer:data_multiplexer mural:fresco
  murderer:assassin,cutthroat,fratricide,gunman,hatchet_man,infanticide,mass_murderer,murderess,parricide,ripper,serial_killer
  murre:common_murre,thick_billed_murre
  muscle:skeletal_muscle,pronator,supinator,levator,antagonistic_muscle,ocular_muscle,rectus,smooth_muscle,sphincter,tensor
  muscle_cell:striated_muscle_cell,smooth_muscle_cell
  muscle_relaxant:cyclobenzaprine,methocarbamol,orphenadrine,papaverine,procyclidine,succinylcholine muscovite:damourite
  muscular_structure:diaphragm muscular_tissue:striated_muscle_tissue,cardiac_muscle museum:science_museum
  mushroom_pimple:orange_mushroom_pimple,green_mushroom_pimple music_teacher:piano_teacher
  musical_instrument:barrel_organ,calliope,electronic_instrument,mouth_bow,keyboard_instrument,music_box,percussion_instrument,stringed_instrument,wind_instrument
  musician:accompanist,accordionist,bandsman,bassoonist,carillonneur,clarinetist,gambist,harmonizer,harpist,harpsichordist,hornist,jazz_musician,keyboardist,koto_player,lutist,oboist,organist,percussionist,piper,recorder_player,rhythm_and_blues_musician,rock_star,sitar_player,soloist,trombonist,vibist,violist
  musket:blunderbuss,fusil,matchlock muskrat:hudson_seal muslin:nainsook,organdy
  mustache:soup_strainer,mustachio,walrus_mustache mustang:bronco
  musteline_mammal:shorttail_weasel,longtail_weasel,fitch,black_footed_ferret,muishond,otter,sea_otter,polecat,badger,ratel,carcajou,wolverine,grison,marten,tayra
  mutant:freak mutant_gene:cystic_fibrosis_transport_regulator muzzle_loader:arquebus,flintlock,musket
  mycelium:sclerotium mycobacteria:tubercle_bacillus,leprosy_bacillus mycoplasma:pleuropneumonialike_organism
  mycotoxin:aflatoxin mylodontid:mapinguari myna:crested_myna,hill_myna mystic:quietist mythical_being:halcyon
  mythical_monster:legendary_creature,amphisbaena,centaur,cockatrice,gryphon,manticore,roc,werewolf
  myxovirus:orthomyxovirus,paramyxovirus
  nail:brad,clout_nail,doornail,eightpenny_nail,fourpenny_nail,hobnail,sixpenny_nail,stub_nail,tack,tenpenny_nail
  naked_mole_rat:queen_mole_rat nameplate:doorplate naphthol:alpha_naphthol,beta_naphthol
  naphthoquinone:phylloquinone,menadione napkin:dinner_napkin,tea_napkin narcissus:jonquil
  narcotic:hard_drug,meperidine,methadone,opiate,opium,recreational_drug
  narcotic_antagonist:nalorphine,naloxone,naltrexone naris:nostril,posterior_naris narrator:anecdotist,fabulist,griot
  nasturtium:garden_nasturtium,bush_nasturtium,canarybird_flower natator:skin_diver,surfer
  national:citizen,compatriot,patriot
  natural_covering:fish_scale,squama,test,scallop_shell,oyster_shell,phragmocone,lorica,seashell,clamshell,body_covering,integument,medullary_sheath,neurolemma,indumentum,eggshell,skim,snowcap,peridium,nutshell,pericarp,theca,indusium,cornhusk,seedcase,bract,bark
  natural_depression:burrow,cirque,gopher_hole,kettle_hole,lake_bed,lowland,lunar_crater,ocean_floor,pit,pothole,rabbit_burrow,riverbed,saltpan,sinkhole,streambed,tidal_basin,deep,trough,valley,wormhole
  natural_elevation:highland,hill,mountain,promontory,ridge,swell natural_enclosure:cavern
  natural_fiber:pandanus,bast,animal_fiber,plant_fiber,staple_fiber natural_glass:quartz_glass,tektite
  natural_resin:sandarach,guaiacum,storax,acaroid_resin,gum_anime,asafetida,camphor,cannabin,amber,copal,dammar,colophony,mastic,oleoresin,gum_resin,wood_tar
  naval_equipment:naval_radar,shipboard_system naval_gun:stern_chaser naval_officer:naval_commander
  naval_radar:air_search_radar,fire_control_radar,surface_search_radar
  naval_weaponry:fire_control_system,missile_defense_system,naval_gun,naval_missile
  navigational_instrument:artificial_horizon,compass,depth_finder,inclinometer navigational_system:omnirange
  naysayer:technophobe necessitarian:fatalist necessity:desideratum,must,need neck:bull_neck neck_opening:neckline
  neck_ruff:fraise necklace_tree:bead_tree,jumby_bead neckline:crew_neck,decolletage neckpiece:fur_piece
  neckwear:cravat,tie needlefish:timucu needlework:crochet,embroidery,knitting,sewing,tatting
  needleworker:embroiderer,garmentmaker,knitter,sewing_machine_operator,tailor negligee:brunch_coat
  negotiator:mediator,agent,compromiser,haggler,holdout,negotiatress,representative
  nematode:common_roundworm,chicken_roundworm,pinworm,eelworm,wheatworm,trichina,hookworm neoplastic_cell:cancer_cell
  nephew:great_nephew neritid:nerita,bleeding_tooth,neritina
  nerve:motor_nerve,sensory_nerve,cranial_nerve,depressor_nerve,radial_nerve,splanchnic_nerve,sciatic_nerve,saphenous_nerve,ulnar_nerve,spinal_nerve
  nerve_cell:ganglion_cell,brain_cell,motor_neuron,sensory_neuron
  nerve_center:auditory_center,rhinencephalon,superior_colliculus,inferior_colliculus,respiratory_center
  nerve_ending:free_nerve_ending,proprioceptor
  nerve_fiber:medullated_nerve_fiber,axon,dendrite,motor_fiber,sensory_fiber nerve_gas:organophosphate_nerve_agent
  nerve_pathway:optic_radiation,commissure,cerebral_peduncle
  nerve_plexus:autonomic_plexus,brachial_plexus,cardiac_plexus,carotid_plexus,cervical_plexus,coccygeal_plexus,hypogastric_plexus,lumbosacral_plexus,mesenteric_plexus,myenteric_plexus,periarterial_plexus,plexus_dentalis,pulmonary_plexis,sacral_plexus,solar_plexus
  nervous_system:sympathetic_nervous_system,parasympathetic_nervous_system
  nervous_tissue:nerve,fiber_bundle,neuropil,grey_matter,white_matter nervure:midrib
  nest:bird_nest,drey,mouse_nest,nidus netting:cheesecloth,gossamer
  nettle:stinging_nettle,wood_nettle,clearweed,artillery_plant,friendship_plant
  neural_network:reticular_formation,reticular_activating_system
  neural_structure:mamillary_body,ganglion,reflex_arc,nerve_center,hemisphere,pyriform_area,olfactory_bulb,brain,neencephalon,paleencephalon,cerebellum,cerebellar_hemisphere,dentate_nucleus,vermis,paleocerebellum,cerebral_cortex,geniculate_body,cerebrum,medulla_oblongata,forebrain,hippocampus,cingulate_gyrus,telencephalon,diencephalon,limbic_system,subthalamus,thalamus,hypothalamus,midbrain,substantia_nigra,hindbrain,myelencephalon,pons,brainstem,radiation,spinal_cord,autonomic_nervous_system
  neurobiologist:neuroscientist neurochemical:neurotransmitter,endorphin neuroglia:astroglia,microglia,oligodendroglia
  neurogliacyte:astrocyte,microgliacyte,oligodendrocyte neuromuscular_blocking_agent:gallamine
  neuropteron:antlion_fly,lacewing,dobsonfly,fish_fly,alderfly,snakefly,mantispid,spongefly neuroscientist:neurolinguist
  neurotic:claustrophobe,hysteric,obsessive,obsessive_compulsive,sociopath
  neurotoxin:botulinum_toxin,domoic_acid,saxitoxin,tetrodotoxin neurotransmitter:acetylcholine
  neutral:fence_sitter,stakeholder neutron_star:pulsar neutrophil:microphage
  newborn:liveborn_infant,low_birth_weight_baby,postmature_infant,premature_baby,small_for_gestational_age_infant,stillborn_infant,term_infant
  newcomer:enlistee newlywed:bride,bridegroom newscaster:newsreader newspaper_columnist:agony_aunt,gossip_columnist
  newspaper_editor:business_editor,city_editor,sports_editor newspaper_publisher:press_lord
  newspaperman:foreign_correspondent,war_correspondent newt:common_newt,red_eft,rough_skinned_newt,eft
  niche:alcove,apse,cinerarium,fireplace niece:great_niece nierembergia:whitecup,tall_cupflower
  nigella:fennel_flower,black_caraway niggard:pinchgut night_blooming_cereus:queen_of_the_night
  night_heron:black_crowned_night_heron,yellow_crowned_night_heron nightingale:bulbul
  nightshade:kangaroo_apple,horse_nettle,bittersweet,trompillo,black_nightshade,buffalo_bur nightwear:nightshirt,jammies
  niobium:columbium
  nitrate:calcium_nitrate,sodium_nitrate,potassium_nitrate,nitroglycerin,ammonium_nitrate,silver_nitrate,uranyl_nitrate
  nitride:magnesium_nitride nitrile:propenonitrile nitrite:sodium_nitrite
  nitrobacterium:nitrate_bacterium,nitrite_bacterium nitrogen:azote,liquid_nitrogen
  noble:baron,burgrave,count_palatine,duke,earl,grandee,landgrave,life_peer,marquis,mesne_lord,milord,palsgrave,peer_of_the_realm,thane,viscount
  noble_metal:platinum,coin_silver noblewoman:baroness,countess,duchess,lady_in_waiting nobody:pip_squeak,whippersnapper
  noctuid_moth:underwing,antler_moth,heliothis_moth noisemaker:horn,thunderer
  non_nucleoside_reverse_transcriptase_inhibitor:delavirdine,nevirapine
  non_volatile_storage:flash_memory,magnetic_bubble_memory
  noncommissioned_officer:aircraftsman,bombardier,chief_petty_officer,corporal,drill_master,lance_corporal,petty_officer,sergeant
  nonconformist:beatnik,bohemian,enfant_terrible
  nonreligious_person:blasphemer,deist,disbeliever,heathen,nihilist,positivist nonsteroid:diethylstilbesterol
  nonsteroidal_anti_inflammatory:diclofenac_potassium,diclofenac_sodium,diflunisal,etodolac,fenoprofen,flurbiprofen,ibuprofen,indomethacin,ketoprofen,ketorolac,ketorolac_tromethamine,meclofenamate,mefenamic_acid,nabumetone,naproxen,naproxen_sodium,oxaprozin,piroxicam,sulindac,tolmetin_sodium
  nontricyclic:trazodone nonvascular_organism:bryophyte
  nonworker:camper,deadhead,idler,retiree,unemployed_person,vacationer noodle:egg_noodle northern_oriole:hangbird
  nose:snout,schnozzle,conk,hawk_nose,proboscis,pug_nose,hooknose notepad:scratch_pad notice_board:call_board
  notion:riband nozzle:showerhead nub:nubbin
  nuclear_reactor:atomic_pile,breeder_reactor,fast_reactor,gas_cooled_reactor,liquid_metal_reactor,thermal_reactor,thermonuclear_reactor,water_cooled_reactor
  nuclear_weapon:atom_bomb,hydrogen_bomb,megaton_bomb nuclease:endonuclease,exonuclease
  nucleon:antineutron,antiproton,neutron,proton
  nucleoside:adenosine,inosine,deoxyadenosine,deoxycytidine,deoxyguanosine,deoxythymidine
  nucleoside_reverse_transcriptase_inhibitor:zidovudine,lamivudine
  nucleotide:base_pair,adenosine_monophosphate,adenosine_diphosphate,adenosine_triphosphate,deoxyadenosine_monophosphate,deoxycytidine_monophosphate,deoxyguanosine_monophosphate,deoxythymidine_monophosphate,muton,uracil
  nucleus:pronucleus,subthalamic_nucleus
  nurse:foster_nurse,graduate_nurse,head_nurse,licensed_practical_nurse,midwife,probationer,registered_nurse,scrub_nurse,visiting_nurse
  nursemaid:dry_nurse,mammy,wet_nurse nursery:day_nursery nut_pine:pinon_pine,single_leaf
  nut_tree:kola,macadamia,hazelnut,walnut_tree,hickory_tree,pecan_tree,brazil_nut,cashew,pistachio
  nuthatch:red_breasted_nuthatch,white_breasted_nuthatch
  nutriment:dainty,finger_food,ingesta,kosher,meal,adobo,side_dish,special,chicken_casserole,appetizer,paella,viand,fish_mousse,chicken_mousse,custard,turnover,timbale,fish_stick,buffalo_wing,barbecued_wing,mince,puree,biryani,saute,veal_parmesan,veal_cordon_bleu,sandwich_plate,snack_food,stodge,wheat_germ,applesauce,boiled_egg,poached_egg,scrambled_eggs,deviled_egg,shirred_egg,souffle,fried_egg,coq_au_vin,chicken_provencale,chicken_and_rice,moo_goo_gai_pan,barbecued_spareribs,filet_de_boeuf_en_croute,bitok,boiled_dinner,bubble_and_squeak,carbonnade_flamande,chicken_cordon_bleu,chicken_paprika,chop_suey,chow_mein,croquette,cottage_pie,rissole,dolmas,egg_roll,enchilada,falafel,fish_and_chips,cheese_fondue,chocolate_fondue,fondue,fried_rice,frittata,frog_legs,galantine,gefilte_fish,haggis,ham_and_eggs,corned_beef_hash,jambalaya,kabob,kedgeree,lobster_thermidor,lutefisk,macedoine,meat_loaf,moussaka,osso_buco,pheasant_under_glass,pilaf,poi,pork_and_beans,porridge,potpie,rijsttaffel,risotto,roulade,sauerbraten,sauerkraut,scallopine,scampi,scrapple,spaghetti_and_meatballs,steak_tartare,steak_au_poivre,stuffed_cabbage,kishke,stuffed_peppers,hot_stuffed_tomato,stuffed_tomato,succotash,sukiyaki,sashimi,tamale,tamale_pie,tempura,teriyaki,terrine,rarebit,schnitzel,tostada,refried_beans,couscous,vitamin
  nymphalid:mourning_cloak,tortoiseshell_butterfly,painted_beauty,red_admiral,banded_purple,red_spotted_purple,anglewing,comma,silverspot,emperor_butterfly,peacock
  oak:live_oak,white_oak,scarlet_oak,northern_pin_oak,red_oak,holm_tree,shingle_oak,bluejack_oak,turkey_oak,laurel_oak,overcup_oak,scrub_oak,chestnut_oak,water_oak,pin_oak,willow_oak,post_oak,cork_oak,black_oak
  oar:boat_paddle,scull,sweep_oar oarsman:oarswoman,sculler oat:cereal_oat,wild_oat,slender_wild_oat,wild_red_oat
  oblique_bandage:spiral_bandage oboe:heckelphone,musette_pipe,oboe_da_caccia,shawm observation_station:sampling_station
  observation_tower:observation_dome obstacle:hazard,stumbling_block obstetrician:perinatologist
  obstruction:barrier,blockade,blockage,hindrance,lever_tumbler,obstacle,pin_tumbler obstructionist:naysayer,stonewaller
  occultist:witch,psychic,sorcerer
  ocean_floor:abyssal_zone,continental_shelf,continental_slope,neritic_zone,twilight_zone
  ocean_liner:cabin_liner,cargo_liner,cruise_ship,luxury_liner ocean_sunfish:sharptail_mola ocher:sinopis,yellow_ocher
  octopod:octopus,paper_nautilus
  ocular_muscle:abducens_muscle,inferior_rectus_muscle,medial_rectus_muscle,superior_rectus_muscle
  odd_toed_ungulate:equine,horse,stallion,mare,pony,donkey,zebra,rhino,tapir odonate:dragonfly,damselfly
  office:box_office,countinghouse,government_office,headquarters,life_office,newsroom,shipping_office
  office_furniture:filing_cabinet officeholder:probation_officer,sergeant_at_arms
  officer:aide,army_officer,brass_hat,chief_of_staff,commanding_officer,commissioned_officer,desk_officer,executive_officer,inspector_general,naval_officer,noncommissioned_officer,warrant_officer
  official:apparatchik,appointee,bailiff,beadle,bureaucrat,census_taker,church_officer,city_father,civil_servant,commissar,diplomat,elected_official,equerry,fire_marshall,fire_warden,hearing_examiner,holdover,incumbent,invalidator,judge,licenser,macebearer,notary,officeholder,federal_agent,provincial,postmaster_general,prosecutor,quaestor,record_keeper,returning_officer,teller,town_clerk,usher,vizier,weigher
  offspring:army_brat,baby,by_blow,daughter,female_offspring,firstborn,grandchild,male_offspring,newborn,son,stepchild
  ogre:demoniac oil_cake:oil_meal oil_gland:uropygial_gland,sebaceous_gland oil_lamp:safety_lamp oil_paint:oil_color
  oil_well:gusher,stripper_well,wildcat_well oilman:wildcatter oilseed:castor_bean,cottonseed,rapeseed,linseed
  ointment:baby_oil,carron_oil,cerate,chrism,lip_balm,mentholated_salve,mercurial_ointment,zinc_ointment
  old_man:codger,gaffer old_woman:beldam
  oldster:ancient,centenarian,curmudgeon,dodderer,fogy,dotard,has_been,nonagenarian,octogenarian,old_man,old_woman,septuagenarian,sexagenarian
  oleaster:wild_olive,silverberry,silver_berry oleoresin:ladanum,tolu,turpentine,copaiba,labdanum,oleoresin_capiscum
  oligochaete:earthworm oligosaccharide:disaccharide,tetrasaccharide,trisaccharide olive:black_olive,green_olive
  olive_tree:black_maire,white_maire olivine:chrysolite omelet:firm_omelet,fluffy_omelet,egg_foo_yong
  omentum:greater_omentum,lesser_omentum omnidirectional_antenna:radio_antenna,television_antenna
  one_armed_bandit:fruit_machine onion:purple_onion onion_plant:eschalot,tree_onion,red_skinned_onion onion_roll:bialy
  onyx:sardonyx opal:black_opal,fire_opal,harlequin_opal opaque_gem:coral,jade,jasper,lapis_lazuli
  open_air_market:green_market,souk open_chain:branched_chain,straight_chain
  opening:corner_pocket,side_pocket,diastema,foramen,bolt_hole,breach,bullet_hole,chasm,cleft,cranny,leak,ozone_hole,rathole,rift,rent,micropyle,stoma,knothole
  openside_plane:dado_plane opera_star:diva operator:supermarketer
  ophthalmic_vein:inferior_ophthalmic_vein,superior_ophthalmic_vein ophthalmoscope:orthoscope
  opiate:codeine,heroin,laudanum,morphine opportunist:bottom_feeder,carpetbagger,wheeler_dealer,timeserver
  oppressor:authoritarian,meanie,switcher,tormentor,torturer
  optical_device:autofocus,biprism,camera_lucida,coelostat,diffraction_grating,viewfinder,laser,lens,polarimeter,prism,projector,stereoscope
  optical_disk:compact_disk,videodisk optical_glass:optical_crown,optical_flint
  optical_instrument:binoculars,epidiascope,esophagoscope,front_projector,movie_projector,overhead_projector,periscope,sights,slide_projector,spectroscope
  optical_telescope:reflecting_telescope,refracting_telescope optimist:millenarian orach:garden_orache
  orange:sweet_orange orange_juice:frozen_orange_juice orange_liqueur:curacao,triple_sec orange_peel:orange_zest
  orange_tree:sour_orange,bergamot,sweet_orange_tree,temple_orange
  orator:eulogist,elocutionist,haranguer,spellbinder,tub_thumper
  orchid:orchis,aerides,angrecum,jewel_orchid,puttyroot,arethusa,bletia,brassavola,caladenia,calanthe,grass_pink,calypso,jumping_orchid,cattleya,red_helleborine,spreading_pogonia,rosebud_orchid,satyr_orchid,coelogyne,coral_root,swan_orchid,cymbid,cypripedia,lady_slipper,marsh_orchid,common_spotted_orchid,dendrobium,disa,phantom_orchid,tulip_orchid,butterfly_orchis,epidendron,stream_orchid,tongueflower,rattlesnake_plantain,fragrant_orchid,short_spurred_fragrant_orchid,fringed_orchis,frog_orchid,rein_orchid,crested_coral_root,lizard_orchid,laelia,liparis,fen_orchid,broad_leaved_twayblade,lesser_twayblade,twayblade,masdevallia,maxillaria,pansy_orchid,odontoglossum,oncidium,bee_orchid,spider_orchid,phaius,moth_orchid,rattlesnake_orchid,lesser_butterfly_orchid,greater_butterfly_orchid,prairie_white_fringed_orchid,tangle_orchid,pleurothallis,pogonia,butterfly_orchid,helmet_orchid,foxtail_orchid,orange_blossom_orchid,sobralia,screw_augur,stanhopea,stelis,fly_orchid,vanda,vanilla
  orchis:male_orchis,showy_orchis ore:dressed_ore,iron_ore,lead_ore,pay_dirt,uranium_ore
  organ:ovipositor,ctene,invertebrate_foot,contractile_organ,primordium,vital_organ,external_organ,internal_organ,sense_organ,tongue,speech_organ,crystalline_lens,gland,organelle,end_organ,reproductive_organ,target_organ,taret_organ,erectile_organ
  organ_pipe:flue_pipe,organ_stop,reed_pipe organ_stop:diapason,dulciana,flue_stop,reed_stop,vox_angelica
  organelle:cilium,lysosome,nucleus,nucleolus,mitochondrion,centriole,ribosome
  organic:bonemeal,neem_cake,manure,fish_meal
  organic_compound:aldehyde,acetone,aliphatic_compound,alkylbenzene,alkyl_halide,amino_acid,diamine,enol,halon,peptone,quaternary_ammonium_compound,proenzyme,propylthiouracil,acetal,aldol,alkaloid,amide,rennet,azadirachtin,thiazine,cacodyl,neurochemical,acyl_anhydrides,acyl_halide,coal_tar_creosote,creosote,nitrile,cyanohydrin,ester,furan,glycoside,resin,halocarbon,hemiacetal,hemolysin,humic_substance,hydrocarbon,ketone,nitrobenzene,oxime,petrochemical,phosphocreatine,phenol,quassia,steroid,nonsteroid,thiouracil,urea,imide,xanthine
  organizer:coordinator,systematizer organophosphate:chlorpyrifos organophosphate_nerve_agent:sarin,soman,tabun
  oriental_person:slant_eye
  orifice:cytostome,blastopore,beak,cere,aortic_orifice,porta_hepatis,spiracle,os,mouth,uterine_cervix,fenestra,cardia,introitus,urethral_orifice,pylorus,anus,fontanelle,naris,rima
  origanum:oregano,sweet_marjoram,dittany_of_crete originator:founder,nominator,pioneer,suggester
  oriole:golden_oriole,fig_bird ornamental:flowering_maple
  ornithischian:pisanosaur,staurikosaur,armored_dinosaur,bone_headed_dinosaur,ceratopsian,ornithopod,hadrosaur
  ornithomimid:struthiomimus,deinocheirus orthopterous_insect:grasshopper,cricket oryx:gemsbok
  oscillator:crystal_oscillator,local_oscillator
  oscine:songbird,honey_eater,accentor,skylark,wagtail,pipit,finch,canary,banana_quit,weaverbird,true_flycatcher,missel_thrush,song_thrush,fieldfare,merl,ring_ouzel,clay_colored_robin,hermit_thrush,veery,wood_thrush,nightingale,thrush_nightingale,stonechat,whinchat,wheatear,robin,bluethroat,gnatcatcher,kinglet,true_warbler,greater_whitethroat,lesser_whitethroat,wood_warbler,riflebird,northern_oriole,orchard_oriole,meadowlark,cacique,bobolink,blackbird,oriole,starling,corvine_bird,crow,raven,magpie,currawong,piping_crow,mockingbird,blue_mockingbird,grey_catbird,mocking_thrush,rock_wren,rifleman_bird,tree_creeper,nuthatch,titmouse,fairy_bluebird,swallow,wood_swallow,tanager,shrike,bowerbird,water_ouzel,vireo,waxwing
  osmund:royal_fern,interrupted_fern,cinnamon_fern ossicle:auditory_ossicle otter:river_otter
  outbuilding:coach_house,garage,kennel,outhouse,shed outcast:heretic,untouchable outcrop:belay,outthrust
  outdoorsman:outdoorswoman outerwear:academic_gown,vestment outfielder:right_fielder,center_fielder,left_fielder
  outfit:bib_and_tucker,ensemble,playsuit,trousseau outflow:geyser,hot_spring outsider:transalpine outturn:throughput
  oven:broiler,rotisserie,tandoor overcoat:capote,surtout,ulster
  overgarment:aba,blazer,cape,cloak,coat,overcoat,izar,jacket,parka,poncho,raincoat,snowsuit overhang:eaves,fantail
  overlap:cuff,lapel overlord:feudal_lord overnight_bag:valise overseer:school_superintendent overshoe:arctic
  ovolo:echinus ovule:amphitropous_ovule,anatropous_ovule,campylotropous_ovule,orthotropous_ovule
  ovum:nit,spawn,silkworm_seed,ootid
  owl:owlet,little_owl,horned_owl,great_grey_owl,tawny_owl,barred_owl,screech_owl,scops_owl,spotted_owl,hoot_owl,hawk_owl,long_eared_owl,laughing_owl,barn_owl
  owner:bookseller,innkeeper,lessor,proprietress,newspaper_publisher,restaurateur,saloon_keeper,timberman
  oxalate:uranyl_oxalate oxalis:common_wood_sorrel,creeping_oxalis,goatsfoot,violet_wood_sorrel,oca oxford:saddle_oxford
  oxidant:hydrogen_peroxide oxidase:peroxidase
  oxide:pentoxide,nitrogen_oxide,benzoyl_peroxide,calcium_oxide,copper_oxide,dioxide,ferric_oxide,monoxide,red_lead,silica,sulfur_oxide,superoxide,tetroxide,trioxide,zinc_oxide,zirconium_oxide
  oxidoreductase:oxygenase
  oxyacid:hypophosphoric_acid,hypophosphorous_acid,polyphosphoric_acid,periodic_acid,phosphoric_acid,tungstic_acid,vanadium_pentoxide
  oxygen:liquid_oxygen oyster:seed_oyster,pearl_oyster,saddle_oyster,window_oyster pacifist:peacenik
  package:bundle,pack,packet packaging:blister_pack packet:dime_bag packing_material:excelsior pad:message_pad,notepad
  padding:inflatable_cushion,batting,carpet_pad,cleaning_pad,drip_mat,falsie,gaddi,headrest,mattress,mattress_pad,mousepad,pincushion,place_mat,potholder,powderpuff,sanitary_napkin,seat_cushion,table_mat,throw_pillow,transdermal_patch
  paddle:table_tennis_racquet paddle_steamer:side_wheeler,sternwheeler page_printer:xerographic_printer
  paint:acrylic_paint,antifouling_paint,coat_of_paint,distemper,encaustic,finger_paint,house_paint,oil_paint,semigloss,spray_paint,water_base_paint
  painted_cup:desert_paintbrush,giant_red_paintbrush,great_plains_paintbrush,sulfur_paintbrush
  painter:abstractionist,colorist,cubist,dauber,distortionist,fauvist,genre_painter,impressionist,landscapist,miniaturist,muralist,oil_painter,old_master,pointillist,portraitist,scenic_artist,watercolorist
  painting:abstraction,cityscape,finger_painting,landscape,miniature,monochrome,nude,oil_painting,pentimento,sand_painting,seascape,semi_abstraction,still_life,tanka,watercolor
  palm:sago_palm,feather_palm,fan_palm,calamus,fishtail_palm,coconut_palm,corozo,cabbage_tree,nipa_palm,raffia_palm,lady_palm,royal_palm
  palmate_leaf:pedate_leaf palmetto:cabbage_palmetto pan:dripping_pan,omelet_pan,patty_pan
  pancake:buckwheat_cake,buttermilk_pancake,blini,blintz,pfannkuchen,potato_pancake,tortilla pane:windowpane
  panel:coffer,headboard,paneling,wainscot paneling:wall_panel panelist:juror
  panic_grass:witchgrass,switch_grass,broomcorn_millet panopticon:showroom pantry:stillroom
  paper:card,confetti,slip_of_paper,art_paper,blotting_paper,blueprint_paper,carbon_paper,cardboard,chad,computer_paper,construction_paper,crepe_paper,drawing_paper,filter_paper,flypaper,graph_paper,greaseproof_paper,linen_paper,litmus_paper,manifold_paper,manila,music_paper,newsprint,oilpaper,india_paper,pad,paper_tape,paper_toweling,papier_mache,papyrus,parchment,rice_paper,roofing_paper,ticker_tape,tissue_paper,tracing_paper,transfer_paper,wallpaper,waste_paper,wax_paper,wrapping_paper,writing_paper
  paperback:pocket_book papovavirus:human_papilloma_virus,polyoma pappus:thistledown
  parabolic_reflector:parabolic_mirror parachute:drogue_chute,drogue_parachute,parasail parachutist:skydiver
  parader:pivot_man parakeet:budgie,ring_necked_parakeet parallel_bars:uneven_parallel_bars paralytic:paretic,spastic
  paramyxovirus:respiratory_syncytial_virus
  paraphernalia:tool_kit,first_aid_kit,fishing_gear,layette,mess_kit,regalia,rig,rigging,sewing_kit,stable_gear
  paraprofessional:paralegal,paramedic parasite:endoparasite,ectoparasite,parasitic_plant
  parasitic_plant:parasite_yew,buckleya,bastard_toadflax,rabbitwood,flame_tree,mistletoe,hemiparasite
  parent:adoptive_parent,empty_nester,filicide,stepparent paries:abdominal_wall parka:cagoule,ski_parka
  parnassia:bog_star parodist:caricaturist parricide:matricide,patricide
  parrot:poll_parrot,kea,cockatoo,cockateel,lory,parakeet parsley:flat_leaf_parsley,turnip_rooted_parsley
  parsonage:glebe_house
  part:appendicle,bottleneck,cigar_butt,cigarette_butt,component,foible,fore_edge,forte,handhold,handle,hub,jetsam,peen,piece,pressing,segment,tailpiece,turnout,upstage,upstairs,wreckage
  partaker:pooler partial_veil:cortina participant:attendee,discussant,groom,masquerader,partaker,retreatant
  particle:grain,grinding,chylomicron,flyspeck,identification_particle
  particle_accelerator:betatron,charge_exchange_accelerator,collider,cyclotron,linear_accelerator
  particle_detector:bubble_chamber,cloud_chamber,spark_chamber particulate:dust
  partition:altarpiece,brattice,bulkhead,purdah,rood_screen,wall
  party:assignee,assignor,constructor,intervenor,litigant,reversioner,tort_feasor,vouchee party_favor:cracker_bonbon
  parvenu:climber,junior pasqueflower:wild_crocus pass:col,defile
  passage:adit,air_shaft,aisle,channel,conduit,cul,downcast,fish_ladder,passageway,right_of_way
  passageway:arcade,areaway,arrival_gate,corridor,departure_gate,heading,elevator_shaft,gangway,stairwell,ventilation_shaft,walk_through
  passenger:hitchhiker,stowaway passenger_ship:ocean_liner passenger_train:bullet_train,commuter_train
  passenger_van:minivan
  passerine:oscine,finch,canary,sparrow,lyrebird,scrubbird,tyrannid,robin,crow,raven,magpie,wren,swallow
  passion_fruit:bell_apple
  passionflower:purple_granadillo,sweet_granadilla,granadilla,maypop,yellow_granadilla,banana_passion_fruit,sweet_calabash,love_in_a_mist
  passive_matrix_display:dual_scan_display passkey:skeleton_key pasta:cannelloni,lasagna,macaroni_and_cheese
  pasta_salad:macaroni_salad paste_up:collage pasteboard:millboard pastry:puff_paste patch:flash,shoulder_patch
  patchwork:crazy_quilt pate:duck_pate,foie_gras
  path:skittle_alley,bridle_path,free_throw_lane,seaway,towpath,traffic_lane pathfinder:hunting_guide,trailblazer
  patient:alexic,analysand,arthritic,hypertensive,hypochondriac,hypotensive,index_case,inpatient,outpatient,vaccinee
  patio:suntrap patriot:jingoist patron:operagoer,regular paunch:corporation pauper:beggar,starveling
  paved_surface:road_surface,skidpan,taxiway pavement:curbside paving_material:asphalt,blacktop
  paving_stone:cobble,curbstone,flagstone paw:forepaw payer:drawee,paymaster,taxpayer,tenant,tither
  pea:green_pea,marrowfat_pea pea_crab:oyster_crab pea_plant:garden_pea_plant,edible_pod_pea,field_pea_plant
  peafowl:peachick,peahen,blue_peafowl,green_peafowl pear:bosc,anjou,bartlett,seckel pearlite:granular_pearlite
  peasant:muzhik peavey:cant_hook peccary:collared_peccary,white_lipped_peccary
  pectoral:pectoralis_major,pectoralis_minor pectus:female_chest,male_chest
  pedal:accelerator,brake_pedal,clutch_pedal,soft_pedal,sustaining_pedal pedaler:cyclist,unicyclist pedant:purist
  peddler:chapman,cheapjack,muffin_man,sandboy pedestal:brass_monkey,staddle,trivet pedestal_table:tilt_top_table
  pedestrian:hobbler,jaywalker,parader,nondriver,passerby,peripatetic,rambler,saunterer,staggerer,stalker,stomper,strider,stumbler,swaggerer,trudger,waddler,wayfarer
  pedestrian_crossing:pelican_crossing,school_crossing pedicel:ray peduncle:pedicel
  peel:banana_peel,lemon_peel,orange_peel peephole:judas
  peer:attendee,associate,contemporary,gangsta,groom,member,stand_in,successor,townsman peg:golf_tee,tent_peg,treenail
  pelage:underfur pelagic_bird:procellariiform_seabird,albatross,petrel,diving_petrel
  pelecaniform_seabird:pelican,frigate_bird,gannet,cormorant,snakebird,tropic_bird pelican:white_pelican
  pen:ballpoint,felt_tip_pen,fountain_pen,quill
  penal_institution:concentration_camp,correctional_institution,labor_camp,penal_colony,prison_camp,work_camp
  pencil:lead_pencil,slate_pencil pencil_cedar:eastern_red_cedar pendant:lavaliere
  pendulum:metronome,physical_pendulum,simple_pendulum pendulum_clock:grandfather_clock
  penguin:king_penguin,emperor_penguin,jackass_penguin,rock_hopper
  penicillin:amoxicillin,ampicillin,griseofulvin,methicillin,penicillinase_resistant_antibiotic,benzylpenicillin,phenoxymethyl_penicillin,piperacillin
  penicillinase_resistant_antibiotic:nafcillin,oxacillin penis:pecker,micropenis pennant:pennoncel
  pennycress:field_pennycress pensioner:old_age_pensioner peperomia:watermelon_begonia
  peptide:fibrinopeptide,polypeptide
  perceiver:bystander,co_discoverer,eyeglass_wearer,hearer,audile,motile,noticer,spectator,visualizer,witness
  perchloride:iron_perchloride
  percoid_fish:yellow_perch,pike_perch,snail_darter,sandfish,cusk_eel,brotula,pearlfish,robalo,northern_pike,chain_pickerel,redfin_pickerel,centrarchid,serranid_fish,surfperch,bigeye,catalufa,cardinalfish,bluefish,cobia,carangid_fish,dolphin,pomfret,blanquillo,cichlid,grey_snapper,mutton_snapper,yellowtail,margate,tomtate,cottonwick,sailors_choice,porkfish,black_margate,sparid,red_porgy,sheepshead_porgy,black_bream,northern_porgy,southern_porgy,sciaenid_fish,goatfish,striped_mullet,white_mullet,liza,sea_chub,spadefish,butterfly_fish,angelfish,damselfish,wrasse,parrotfish,threadfin,jawfish,sand_stargazer,blennioid_fish,goby,sleeper_goby,archerfish,worm_fish,surgeonfish,gempylid,cutlassfish,scombroid,stromateid_fish,clingfish,tripletail,mojarra
  percussion_instrument:bones,chime,cymbal,drum,glockenspiel,gong,timpani,lagerphone,maraca,xylophone,rain_stick,steel_drum,tambourine,vibraphone
  percussionist:cymbalist,drummer,xylophonist peregrine:falcon_gentle perennial:rattlesnake_master
  performer:actor,actress,artiste,bassist,baton_twirler,cellist,comedian,rodeo_rider,dancer,drummer,end_man,executant,fire_swallower,fire_walker,flutist,geek,guitarist,headliner,interlocutor,juggler,magician,monologist,musician,pianist,puppeteer,saxophonist,sightreader,singer,snake_charmer,lead,straight_man,striptease_artist,strongman,trumpeter,vaudevillian,ventriloquist,violinist
  perfume:cologne,perfumery,potpourri,rose_water,toilet_water perianth:falls
  pericarp:epicarp,mesocarp,endocarp,bilocular_capsule,boll,silique,beggar_ticks peridotite:kimberlite
  peripheral:data_input_device,dot_matrix_printer,output_device peritoneum:mesentery,omentum
  periwinkle:myrtle,large_periwinkle periwinkle_plant_derivative:vinblastine,vincristine
  permanent_magnet:stud_finder,lodestone permanganate:potassium_permanganate
  peroxidase:glutathione_peroxidase,horseradish_peroxidase persimmon:kaki,possumwood,date_plum
  person:self,adventurer,unusual_person,applicant,captor,color_blind_person,commoner,communicator,contestant,coward,creator,disputant,entertainer,expert,female_person,individualist,inhabitant,native,innocent,intellectual,juvenile,lover,loved_one,male_person,money_handler,national,nonreligious_person,nonworker,peer,perceiver,forerunner,primitive,religious_person,sensualist,unfortunate,unwelcome_person,unskilled_person,person_of_color,blackamoor,paleface,white_trash,whitey,red_man,kike,abator,abjurer,abomination,abstinent,achiever,acquaintance,acquirer,doer,adjudicator,adoptee,adversary,adverse_witness,advisee,advocate,affiant,agnostic,amateur,anarchist,anti,appreciator,archaist,arrogator,assessee,asthmatic,authority,autodidact,baby_boomer,baby_buster,bad_guy,bad_person,bailor,baldhead,balker,bullfighter,bereaved,best,biter,blogger,bluecoat,bodybuilder,red,brunet,businessperson,prospect,celebrant,censor,character_witness,chichi,chutzpanik,cliff_dweller,closer,clumsy_person,collector,combatant,complexifier,compulsive,computer_user,contemplative,convert,copartner,copycat,counterterrorist,creditor,cripple,cyborg,social_dancer,dead_person,deaf_person,debaser,debtor,defecator,delayer,demander,dieter,differentiator,disentangler,dissenter,domestic_partner,look_alike,slobberer,drug_user,dyslectic,ectomorph,effecter,emotional_person,endomorph,enjoyer,enrollee,ethnic,expert_witness,explorer,extremist,extrovert,faddist,fiduciary,financier,first_rater,follower,free_spirit,fugitive,gainer,gambler,gatekeeper,gatherer,good_guy,good_person,granter,greeter,grinner,groaner,guesser,handicapped_person,hater,heartbreaker,heterosexual,homosexual,hope,hoper,hugger,immune,insured,introvert,investor,kafir,killer,knower,large_person,laugher,lay_witness,learner,lefty,leveler,life,polyglot,literate,longer,loose_cannon,lurker,malcontent,man_jack,married,masturbator,materialist,material_witness,measurer,nonmember,mesomorph,mestizo,middlebrow,miracle_man,misogamist,mixed_blood,modern,moneymaker,monolingual,mutilator,namer,namesake,nazi,neglecter,neutral,nondescript,nonparticipant,nonpartisan,nonperson,nonresident,normalizer,nude_person,nurser,occultist,optimist,ouster,outcaste,outdoorsman,possessor,pamperer,pansexual,parachutist,pardoner,party,personage,personification,perspirer,pisser,planner,posturer,powderer,profiteer,propositus,public_relations_person,quitter,redheader,referral,registrant,allayer,recoverer,rester,revenant,revolutionist,rich_person,right_hander,roundhead,sannup,second_rater,cloud_seeder,seeker,segregate,sentimentalist,sex_object,sex_symbol,mover_and_shaker,showman,signatory,silent_partner,simperer,simpleton,six_footer,slave,sleepyhead,slinger,sloucher,small_person,smasher,smirker,sneezer,sniffer,sniffler,snuffler,socializer,sort,spitter,sprawler,spurner,squaw,squinter,standardizer,stifler,stigmatic,struggler,subdivider,subduer,supernumerary,surrenderer,survivalist,tagger,tempter,termer,terror,terrorist,testator,thin_person,third_rater,totemist,toucher,transfer,transvestite,attempter,twiddler,unfastener,vanisher,venerator,dupe,visionary,visually_impaired_person,wanter,warrior,weakling,welfare_case,squirmer,withholder,marveller,worldling,yawner
  person_of_color:wog personal_computer:desktop_computer,laptop,portable_computer
  personal_representative:legal_representative personification:embodiment persuader:lobbyist,wheedler
  pervert:fetishist,masochist,nymphomaniac,pederast,pedophile,sadist,sadomasochist,satyr,sodomite pessimist:defeatist
  pesticide:acaricide,arsenical,insecticide,pediculicide,scabicide,sheep_dip petfood:dog_food,cat_food petiole:phyllode
  petitioner:postulant,solicitor petrel:white_chinned_petrel,giant_petrel,fulmar,shearwater,storm_petrel
  petroleum:residual_oil petty_officer:master_at_arms,senior_chief_petty_officer
  petunia:large_white_petunia,violet_flowered_petunia,hybrid_petunia pewee:western_wood_pewee
  phagocyte:macrophage,fixed_phagocyte,free_phagocyte phalanger:cuscus,brush_tailed_phalanger,flying_phalanger,koala
  phalarope:red_phalarope,northern_phalarope pharmaceutical:radiopharmaceutical,thrombolytic pharmacist:pharmacologist
  phasianid:pheasant,bobwhite,migratory_quail,grey_partridge,red_legged_partridge,rock_partridge,mountain_quail
  phasmid:walkingstick,leaf_insect pheasant:ring_necked_pheasant,afropavo,argus,golden_pheasant,monal,peafowl,tragopan
  phenol:pyrogallol,creosol,cresol,naphthol,resorcinol,tannin,thymol philadelphus:mock_orange
  philosopher:nativist,eclectic,empiricist,epistemologist,ethicist,existentialist,gymnosophist,mechanist,moralist,naturalist,necessitarian,nominalist,realist,transcendentalist,yogi
  phlox:chickweed_phlox,mountain_phlox,ground_pink,evening_snow phone:earplug,telephone_receiver
  phone_line:digital_subscriber_line,hot_line,land_line,party_line,private_line,toll_line
  phonograph_record:seventy_eight phonologist:orthoepist phosphate:calcium_phosphate,sodium_phosphate
  phospholipid:lecithin
  photo:beefcake,black_and_white,blueprint,closeup,daguerreotype,enlargement,headshot,hologram,longshot,microdot,arial_mosaic,mug_shot,photocopy,photographic_print,photomicrograph,radiogram,snapshot,spectrogram,stereoscopic_picture,still,telephoto,telephotograph,time_exposure,vignette,wedding_picture
  photocopy:photostat photoelectric_cell:selenium_cell photographer:cameraman,paparazzo,press_photographer
  photographic_equipment:clapperboard,enlarger,light_meter,photographic_paper,stop_bath photographic_paper:film
  photographic_plate:quarter_plate photographic_print:proof photometer:spectrophotometer
  photopigment:iodopsin,visual_purple phototrophic_bacteria:purple_bacteria
  physical_pendulum:ballistic_pendulum,clock_pendulum physical_therapist:massager
  physicist:acoustician,biophysicist,nuclear_physicist physiological_sphincter:cardiac_sphincter
  physostegia:false_dragonhead phytochemical:carotenoid,flavonoid phytohormone:auxin,gibberellin,kinin
  phytoplankton:planktonic_algae piano:grand_piano,mechanical_piano,upright_piano
  piciform_bird:woodpecker,barbet,puffbird,honey_guide,jacamar,toucan pickaxe:mattock
  pickle:gherkin,dill_pickle,sweet_pickle pickled_herring:rollmops pickup:technical picnic:cookout
  picornavirus:enterovirus,rhinovirus
  picture:bitmap,chiaroscuro,transparency,graphic,iconography,inset,likeness,panorama,reflection,scan,sonogram
  picture_book:coloring_book
  pie:deep_dish_pie,shoofly_pie,mince_pie,apple_pie,lemon_meringue_pie,blueberry_pie,rhubarb_pie,pecan_pie,pumpkin_pie,squash_pie,meat_pie
  piece:piece_of_cloth,piece_of_leather,shard,snip
  piece_of_cloth:bib,chamois_cloth,dishrag,dustcloth,dust_cover,remainder,groundsheet,guimpe,handkerchief,lungi,patch,placket,rag,sail,swatch
  piece_of_leather:heel_counter,toe_box pier:levee,quay pierid:cabbage_butterfly pig:porker
  pig_iron:basic_iron,cinder_pig,mine_pig,spiegeleisen
  pigeon:pouter_pigeon,rock_dove,band_tailed_pigeon,wood_pigeon,domestic_pigeon,passenger_pigeon piglet:sucking_pig
  pigment:chlorophyll,bacteriochlorophyll,phycobilin,phycoerythrin,phycocyanin,titanium_dioxide,cobalt_blue,mosaic_gold,animal_pigment,cerulean_blue,chrome_green,chrome_yellow,bister,ivory_black,alizarin,bole,retinene,sepia,porphyrin,heme,hemosiderin,ultramarine,photopigment,cadmium_yellow,cupric_acetate,white_lead,zinc_white
  pika:little_chief_hare,collared_pika pike_perch:walleye pikeblenny:bluethroat_pikeblenny pilaf:bulgur_pilaf pill:bolus
  pillow:bed_pillow,bolster pilot:stunt_flier,senior_pilot,combat_pilot,copilot,test_pilot,wingman
  pilothouse:conning_tower pilus:ingrown_hair pimp:procuress pin:brooch,scatter_pin,stickpin,tie_tack pincer:roach_clip
  pine:pinon,northern_pitch_pine,pond_pine,stone_pine,arolla_pine,dwarf_mountain_pine,ancient_pine,white_pine,yellow_pine,shore_pine,loblolly_pine,jack_pine,swamp_pine,scrub_pine,bristlecone_pine,table_mountain_pine,knobcone_pine,soledad_pine
  pinion:lantern_pinion pink:carnation,china_pink,maiden_pink,cheddar_pink,button_pink,cottage_pink
  pinnate_leaf:bijugate_leaf,bipinnate_leaf,even_pinnate_leaf,odd_pinnate_leaf pinniped_mammal:seal,sea_lion,seahorse
  pinon:nut_pine,bishop_pine pinscher:miniature_pinscher,affenpinscher
  pipage:chimneypot,discharge_pipe,drainpipe,drilling_pipe,electric_main,exhaust_pipe,fuel_line,gas_main,manifold,pipeline,riser_pipe,sewer_main,sparge_pipe,standpipe,steam_line,tailpipe,water_main
  pipe:briar_pipe,calabash_pipe,calumet,clay_pipe,hookah pipe_wrench:chain_tongs
  pipefish:dwarf_pipefish,deepwater_pipefish pipeline:gas_line,oil_pipeline piper:pipe_major pipette:dropper
  pipit:meadow_pipit pipsissewa:love_in_winter pisser:bedwetter pistil:simple_pistil,compound_pistil,pistillode,carpel
  pistol:automatic_pistol,derringer,forty_five,gat,horse_pistol,revolver,semiautomatic_pistol,zip_gun
  pit:trou_de_loup,barbecue_pit,borrow_pit,divot,fire_pit,quicksand,sawpit,tar_pit
  pit_viper:copperhead,water_moccasin,rattlesnake,fer_de_lance pitch:coal_tar
  pitcher:left_handed_pitcher,right_handed_pitcher,relief_pitcher,screwballer,starting_pitcher
  pitcher_plant:common_pitcher_plant,hooded_pitcher_plant,yellow_trumpet,sun_pitcher,tropical_pitcher_plant
  pizza:sausage_pizza,pepperoni_pizza,cheese_pizza,anchovy_pizza
  place_of_business:health_spa,hotel_casino,mercantile_establishment,spot
  place_of_worship:bethel,chapel,church,conventicle,masjid,mosque,shrine,synagogue,temple placebo:active_placebo
  placental:livestock,doe,insectivore,aquatic_mammal,whale,carnivore,seal,sea_lion,seahorse,aardvark,dog,beagle,dachshund,terrier,retriever,spaniel,sheepdog,collie,bulldog,husky,poodle,wolf,fox,cat,tabby,leopard,lion,tiger,cheetah,bear,polar_bear,meerkat,chiropteran,lagomorph,rabbit,rodent,rat,hamster,gerbil,hedgehog,squirrel,chipmunk,beaver,guinea_pig,ungulate,unguiculate,hyrax,horse,stallion,mare,pony,donkey,zebra,rhino,pig,hippo,cattle,ox,bull,cow,bison,sheep,ewe,ram,goat,antelope,gazelle,deer,royal_stag,moose,camel,llama,alpaca,giraffe,otter,badger,pachyderm,edentate,pangolin,primate,orangutan,gorilla,chimpanzee,monkey,baboon,tree_shrew,lemur,flying_lemur,proboscidean,elephant,plantigrade_mammal,digitigrade_mammal,raccoon,panda
  placentation:apical_placentation,axile_placentation,basal_placentation,free_central_placentation,lamellate_placentation,marginal_placentation,parietal_placentation
  plagioclase:albite,anorthite plain:alluvial_flat,floodplain,llano,moor,peneplain,salt_flat,snowfield,steppe,tundra
  plan:floor_plan plane_tree:buttonwood,oriental_plane
  planet:inferior_planet,gas_giant,morning_star,outer_planet,superior_planet,terrestrial_planet
  planner:intriguer,maneuverer,schemer,strategist,tactician
  plant:bottling_plant,brewery,distillery,packing_plant,recycling_plant,refinery,saltworks,sewage_disposal_plant,smelter
  plant_family:gymnosperm_family,bellflower_family,yam_family,stonecrop_family,gooseberry_family,borage_family,bladderwort_family,sesame_family
  plant_fiber:kenaf,bowstring_hemp,buntal,flax,cotton_fiber,jute,kapok,red_silk_cotton,abaca,straw,raffia,sisal
  plant_genus:phytelephas plant_hopper:treehopper,lantern_fly plant_louse:aphid,adelgid,grape_louse,jumping_plant_louse
  plant_material:cutin,husk,plant_product,vegetable_tallow
  plant_organ:reproductive_structure,nectary,archegonium,hypanthium,perianth,mescal_button,cupule,hypobasidium,galea,gill,fruiting_body,root,root_cap,root_hair,stolon,stem,capitulum,leaf,sprout
  plant_part:stub,thallus,pileus,calyptra,volva,domatium,pycnidium,stipule,tepal,gynostegium,gynobase,chalaza,nucellus,germ_tube,pollen_tube,mentum,mycelium,plant_organ,aril,laticifer,velum,annulus,plant_tissue,tendril,stump,prophyll,kernel,ligule
  plant_process:podetium,peristome,haustorium,apophysis,callus,blister,tubercle,aculeus,acumen,hair,leaf_node
  plant_product:tobacco,phytohormone
  plant_tissue:perisperm,stroma,pith,chlorenchyma,lignum,vascular_tissue,pseudophloem,gall,meristem
  plant_toxin:nicotine,strychnine,brucine,hemlock,mycotoxin
  plant_virus:tobacco_mosaic_virus,viroid,onion_yellow_dwarf_virus,potato_yellow_dwarf_virus
  plantain:narrow_leaved_plantain,common_plantain,fleawort,broad_leaved_plantain,hoary_plantain plasma_cell:plasmablast
  plasma_protein:gamma_globulin,coagulation_factor plasmin:plasminogen plaster:grout,parget,spackle,stucco
  plasterwork:pargetry
  plastic:acrylonitrile_butadiene_styrene,thermoplastic,thermosetting_compositions,polytetrafluoroethylene,resinoid,amino_plastic,cellulosic,coumarone_indene_resin,fluorocarbon_plastic,phenolic_plastic,polypropylene,polyvinyl_formaldehyde,silicone_resin
  plastic_bag:bin_liner plastic_film:shrink_wrap plastic_wrap:cellophane,cling_film plastid:chromoplast,chloroplast
  plate:dessert_plate,dinner_plate,paper_plate,salad_plate,soup_plate,steel_plate plate_glass:cover_glass,pane,slide
  plate_iron:boilerplate,sheet_iron,stovepipe_iron,tank_iron plater:electroplater
  platform:auction_block,bandstand,boxing_ring,catwalk,deck,loading_dock,fly_gallery,footboard,footplate,foretop,landing,landing_stage,launching_pad,monkey_bridge,pallet,wharfage,scaffold,stage,microscope_stage,stairhead,sumo_ring,top,turntable,wrestling_ring
  platyrrhine:marmoset,douroucouli,howler_monkey,uakari,titi_monkey,spider_monkey,squirrel_monkey,woolly_monkey
  player:billiard_player,card_player,chess_player,dart_player,golfer,grandmaster,most_valuable_player,playmaker,pool_player,scorer,seeded_player,volleyball_player
  playgoer:first_nighter,groundling playhouse:tree_house
  playing_card:ace,deuce,eight_spot,face_card,five,four_spot,gaming_card,hole_card,major_suit,minor_suit,nine_spot,seven_spot,singleton,six_spot,stopper,ten_spot,trey,trump,wild_card
  pleat:box_pleat,inverted_pleat,kick_pleat,knife_pleat plebeian:philistine
  plectognath:triggerfish,filefish,boxfish,globefish,spiny_puffer,ocean_sunfish plectrum:guitar_pick
  plethysmograph:body_plethysmograph,digital_plethysmograph pleura:parietal_pleura,visceral_pleura
  plexus:aortic_plexus,nerve_plexus,choroid_plexus,lumbar_plexus,pterygoid_plexus,rete_testis
  plica:epicanthus,vocal_cord,ruga,tentorium
  pliers:locking_pliers,needlenose_pliers,pump_type_pliers,rib_joint_pliers,slip_joint_pliers plinth:socle
  plover:piping_plover,killdeer,dotterel,golden_plover,lapwing,turnstone plow:bull_tongue,moldboard_plow
  plug:bung,bottle_cork,drainplug,fipple,tampion,tampon,spigot plum:damson,greengage
  plum_tree:wild_plum,common_plum,bullace,big_tree_plum,cherry_plum plumb_line:lead_line,plumb_rule
  plumbing_fixture:fount,shower,commode,urinal plume:aigrette,panache
  plume_thistle:creeping_thistle,brook_thistle,bull_thistle plunderer:buccaneer plutonium:weapons_plutonium
  pneumatic_tire:flat_tire,radial,snow_tire,tubeless
  pocket:breast_pocket,hip_pocket,patch_pocket,slash_pocket,vest_pocket
  pocket_gopher:plains_pocket_gopher,southeastern_pocket_gopher,valley_pocket_gopher,northern_pocket_gopher
  pocket_mouse:silky_pocket_mouse,plains_pocket_mouse,hispid_pocket_mouse
  pocket_rat:pocket_mouse,kangaroo_rat,kangaroo_mouse,pocket_gopher pocketknife:clasp_knife,penknife,switchblade
  podetium:seta podicipitiform_seabird:grebe poet:elegist,odist,poetess,poet_laureate,sonneteer
  pointed_arch:drop_arch,lancet_arch,ogee_arch,trefoil_arch pointer:hour_hand,light_pen,minute_hand,sweep_hand
  poison:toxin poison_gas:mustard_gas,nerve_gas
  poisonous_plant:aconite,cohosh,stinking_hellebore,winter_rose,lenten_rose,green_hellebore,dogbane,oleander,gloriosa,snowberry,poison_ash,poison_ivy,western_poison_oak,eastern_poison_oak,lacquer_tree,lantana,lesser_hemlock,water_hemlock,spotted_cowbane,poison_hemlock,water_dropwort,water_fennel
  poker_chip:blue_chip poker_plant:red_hot_poker pokeweed:pigeon_berry,ombu
  pole:barge_pole,boom,bowsprit,caber,clothes_tree,dolphin_striker,jibboom,main_yard,mast,ski_pole,sprit
  pole_bean:scarlet_runner polecat:striped_skunk,hooded_skunk,hog_nosed_skunk,spotted_skunk polemonium:charity,skunkweed
  police_sergeant:buck_sergeant,desk_sergeant
  policeman:bobby,police_captain,police_constable,detective,gendarme,motorcycle_cop,traffic_cop,state_trooper
  policewoman:meter_maid poliovirus_vaccine:oral_poliovirus_vaccine polish:shoe_polish politician:governor
  politico:campaigner,demagogue,machine_politician,noncandidate,party_boss,party_man,sachem,socialist,standard_bearer,statesman
  poll:tonsure pollen:pollinium,ragweed_pollen polychaete:lugworm,sea_mouse,bloodworm polygamist:polyandrist,polygynist
  polyglot:bilingual,translator polygraph:lie_detector
  polymer:deoxyribonucleic_acid,ribonucleic_acid,copolymer,polyurethane,lignin,polyamide,trimer
  polymerase:transcriptase,reverse_transcriptase polymethyl_methacrylate:plexiglass
  polyphosphoric_acid:metaphosphoric_acid,pyrophosphoric_acid
  polypody:licorice_fern,grey_polypody,leatherleaf,rock_polypody,common_polypody
  polypore:bracket_fungus,sheep_polypore,scaly_polypore,beefsteak_fungus
  polysaccharide:heparin,chitin,cellulose,glycogen,inulin,dextrin,mucopolysaccharide,starch
  polyunsaturated_fatty_acid:alpha_linolenic_acid,docosahexaenoic_acid,eicosapentaenoic_acid,linoleic_acid,linolenic_acid
  polyurethane:polyfoam pomade:brilliantine pond:fishpond,horsepond,mere,millpond,swimming_hole,water_hole
  pondweed:curled_leaf_pondweed,variously_leaved_pondweed,loddon_pondweed,horned_pondweed pony:mustang,cayuse
  poodle:toy_poodle,miniature_poodle,standard_poodle,large_poodle pool:wading_pool,water_jump pool_ball:eight_ball
  poor_person:down_and_out,pauper poorhouse:workhouse pope:antipope
  poplar_tree:balsam_poplar,white_poplar,grey_poplar,black_poplar,cottonwood,aspen
  poppy:western_poppy,arctic_poppy,oriental_poppy,corn_poppy,opium_poppy,greater_celandine,golden_cup,plume_poppy,blue_poppy,creamcups,wind_poppy,celandine_poppy
  poppy_mallow:fringed_poppy_mallow,purple_poppy_mallow,clustered_poppy_mallow porcelain:china
  porch:back_porch,front_porch,portico,stoep,sun_deck,veranda pore:ostiole poriferan:glass_sponge
  pork:cochon_de_lait,salt_pork pork_sausage:bratwurst,linguica,saveloy porpoise:harbor_porpoise,vaquita
  porridge:hasty_pudding,gruel portable_computer:briefcase_computer,hand_held_computer,laptop porter:skycap
  portico:narthex portrayal:half_length,self_portrait portulaca:rose_moss poseur:poseuse positivist:logical_positivist
  possessor:ticket_holder,cardholder,cotenant,economizer,hoarder,homeowner,landowner,life_tenant,part_owner,shipowner,slaveholder
  possum:common_opossum,crab_eating_opossum postbox:pillar_box poster_child:poster_boy,poster_girl
  posterior_serratus_muscle:serratus_posterior_inferior,serratus_posterior_superior postmaster:postmistress
  pot:caldron,coffeepot,coffee_urn,dixie,pottle,samovar,saucepot,stockpot,teapot,tea_urn pot_roast:bottom_round
  potassium_carbonate:pearl_ash potato:baked_potato,home_fries,mashed_potato potentate:shogun,tyrant
  potion:elixir_of_life,philter pottery:agateware,lusterware pouch:mailbag,pocket,sporran,tobacco_pouch,waist_pack
  poultice:mustard_plaster poultry:game_fowl,cochin,bantam,guinea_fowl powdered_milk:nonfat_dry_milk
  powdered_sugar:castor_sugar,icing_sugar power:juggernaut power_drill:electric_drill,pneumatic_drill
  power_hammer:electric_hammer,triphammer power_mower:riding_mower
  power_saw:bandsaw,chainsaw,circular_saw,gangsaw,scroll_saw,jigsaw,sawmill power_station:wind_farm
  power_tool:polisher,power_hammer,planer,power_drill,power_saw,stamping_machine poxvirus:myxoma_virus,variola_virus
  practice_range:firing_range,golf_range practitioner:clinician,homeopath
  prairie_chicken:greater_prairie_chicken,lesser_prairie_chicken,heath_hen prairie_crab:flowering_crab
  prairie_dog:blacktail_prairie_dog,whitetail_prairie_dog preacher:evangelist precipitant:dimethylglyoxime
  precipitate:sludge prescription_drug:refill preservative:spice presiding_officer:chairman
  press:flatbed_press,rotary_press,standing_press pressman:compositor,proofreader
  pressure_gauge:manometer,sphygmomanometer pressure_suit:spacesuit pretzel:soft_pretzel
  prickleback:snakeblenny,eelblenny prickly_ash:toothache_tree prickly_pear:nopal
  priest:archpriest,bishop,confessor,domestic_prelate,pontifex,prebendary,priestess,vicar
  primate:simian,ape,hominoid,hominid,prosimian,tarsier primitive:autochthon,caveman,missing_link,savage,wild_man
  primrose:cowslip,oxlip,auricula,polyanthus
  prince:archduke,crown_prince,dauphin,grand_duke,maharaja,prince_consort,princeling
  princess:archduchess,maharani,princess_royal principal:headmaster,headmistress
  print:contact_print,copperplate,engraving,photogravure,linocut,lithograph,mezzotint,overprint,silkscreen
  printed_circuit:circuit_board
  printer:addressing_machine,character_printer,electrostatic_printer,impact_printer,line_printer,page_printer,thermal_printer,typesetting_machine
  printmaker:lithographer prism:erecting_prism prison:chokey,nick,state_prison prison_camp:gulag
  prisoner:convict,detainee,hostage,internee,political_prisoner,prisoner_of_war
  private_detective:hotel_detective,inquiry_agent,store_detective privet:ibolium_privet,white_wax_tree,common_privet
  prizefighter:cruiserweight,lightweight pro:free_agent,semiprofessional proboscidean:elephant,mastodon
  procaine:procaine_hydrochloride
  process:antler,tuft,pseudopod,aculea,stylet,villus,chaeta,whisker,tail,tentacle,arista,acromion,ala,alveolar_arch,alveolar_ridge,acrosome,caruncle,condyle,coronoid_process,epicondyle,fimbria,spicule,osteophyte,appendix,mastoid,styloid_process,pterygoid_process,tuberosity,zygomatic_process,trochanter,transverse_process,odontoid_process,metaphysis,olecranon,supraorbital_ridge,excrescence,papilla,plant_process,hair
  proctor:invigilator procyonid:raccoon,bassarisk,kinkajou,coati,lesser_panda,panda prod:ankus,gad
  prodigal:spendthrift,wastrel prodigy:boy_wonder,child_prodigy,girl_wonder
  produce:edible_fruit,vegetable,potato,fries,sweet_potato,eggplant,cabbage,kale,broccoli,cauliflower,squash,zucchini,cucumber,asparagus,bell_pepper,onion,scallion,leek,lettuce,bean,pea,carrot,celery,tomato,mushroom,pumpkin,radish,turnip,apple,berry,blueberry,blackberry,raspberry,strawberry,orange,clementine,tangerine,lemon,lime,grapefruit,apricot,peach,nectarine,plum,raisin,fig,pineapple,banana,melon,cantaloupe,watermelon,cherry,grape,papaya,kiwi,mango,avocado,pear,pomegranate
  product_line:sideline production:by_product,deliverable,end_product,inspiration,magazine,newspaper,outturn,work,yield
  professional:anesthesiologist,pediatrician,cardiologist,careerist,tutor,craftsman,critic,dentist,doctor,pedagogue,health_professional,intern,lawyer,lecturer,librarian,nurse,pharmacist,practitioner,professor,publisher,radiologist,surgeon,teacher,vet,yuppie
  professor:assistant_professor,associate_professor,full_professor,visiting_professor
  progenitor:father,genitor,mother,parent
  progestin:progesterone,megestrol,norethindrone,norethynodrel,norgestrel,medroxyprogesterone programmer:cyber_terrorist
  projectile:arrow,boomerang,bullet,cannonball,dart,shot,spitball
  projection:peak,drip,flange,flue,knob,overhang,prong,snap_brim,tenon proletarian:dogsbody promenade:esplanade
  promiser:vower promontory:mull prong:tine prop:pitprop propagandist:sloganeer
  propeller:airplane_propeller,screw_propeller,variable_pitch_propeller propeller_plane:double_prop,propjet,single_prop
  property:custard_pie prophet:augur,prophetess proportional_counter_tube:boron_counter_tube
  prosecutor:district_attorney,state_attorney prosthesis:glass_eye,implant,obturator,wooden_leg
  prostitute:call_girl,camp_follower,comfort_woman,demimondaine,streetwalker,white_slave protea:honeypot
  protease:caspase,angiotensin_converting_enzyme,plasminogen_activator,renin
  protease_inhibitor:indinavir,nelfinavir,ritonavir,saquinavir
  protective_covering:armor,awning,baldachin,bell_cote,bell_jar,ring_binder,book_binding,binnacle,birdhouse,bracer,calash_top,cloche,cold_frame,cote,crankcase,watch_crystal,deadlight,distributor_cap,distributor_housing,face_mask,faceplate,cladding,fallboard,ferrule,finger_plate,fire_screen,gasmask,heat_shield,cowl,hubcap,journal_box,lamp_house,lean_to,lens_cap,lining,mosquito_net,mulch,radome,roof,roost,sentry_box,sheath,sheathing,casing,shield,smoke_screen,dashboard,splasher,testudo,thimble,thumbstall,toecap,splashboard,window_blind,window_screen,windshield,blinder
  protective_fold:eyelid,nictitating_membrane
  protective_garment:apron,arm_guard,athletic_supporter,biohazard_suit,body_pad,chest_protector,diving_suit,elbow_pad,foul_weather_gear,hip_pad,knee_pad,pressure_suit,shin_guard,shoulder_pad,spacesuit,thigh_pad,throat_protector,wrist_pad
  protege:protegee
  protein:gluten,recombinant_protein,actomyosin,aleurone,apoenzyme,conjugated_protein,enzyme,fibrin,filaggrin,growth_factor,haptoglobin,iodoprotein,nucleoprotein,opsin,phosphoprotein,plasma_protein,prostate_specific_antigen,proteome,simple_protein,cytokine,ferritin,antibody
  protoctist:protozoan,alga protoctist_family:sea_lettuce_family protoctist_order:order_oedogoniales proton:hydrogen_ion
  protoplasm:cytoplasm,nucleoplasm,germ_plasm,platelet prototherian:monotreme
  protozoan:sarcodinian,rhizopod,arcella,difflugia,ciliate,euglena,flagellate,plantlike_flagellate,sporozoan
  provitamin:carotene pruning_saw:pruner pruning_shears:secateurs pseudomonad:ring_rot_bacteria psocid:bark_louse
  psocopterous_insect:psocid,booklouse psychiatrist:alienist,psychoanalyst
  psychic:clairvoyant,spiritualist,spirit_rapper
  psychoactive_drug:designer_drug,dronabinol,euphoriant,hallucinogen,tetrahydrocannabinol
  psychologist:behaviorist,hypnotist,parapsychologist,psycholinguist,psychophysicist
  psychotic:cataleptic,paranoid,schizophrenic psychotropic_agent:tranquilizer ptarmigan:red_grouse
  pteridophyte:fern_ally pterosaur:pterodactyl ptomaine:putrescine,cadaverine pubic_hair:minge
  public_house:alehouse,free_house public_relations_person:spin_doctor public_servant:social_worker
  public_transit:rapid_transit public_transport:autobus,express,local,shuttle_bus publican:tapster
  publicist:advertiser,press_agent,sensationalist pud:tipsy_cake pudding:carrot_pudding,corn_pudding puff_paste:phyllo
  puffball:giant_puffball pufferfish:fugu puffin:horned_puffin,tufted_puffin pull:bellpull puller:wrester,yanker
  pulley:bullock_block,fairlead,idle_pulley pulmonary_artery:pulmonary_trunk
  pulmonary_vein:inferior_pulmonary_vein,superior_pulmonary_vein pulse_counter:scaler pulse_generator:pinger
  pump:air_pump,aspirator,auxiliary_pump,bicycle_pump,bilge_pump,centrifugal_pump,force_pump,gas_pump,grease_gun,hand_pump,heart_lung_machine,hydraulic_pump,lift_pump,oil_pump,stirrup_pump,suction_pump,water_pump
  pump_house:pump_room punch_press:bench_press puncture:pinhole,pinprick pupa:chrysalis puppet:hand_puppet
  purgative:aloes,castor_oil,laxative,milk_of_magnesia purine:adenine,guanine purslane:common_purslane
  pursuer:bounty_hunter pus:gleet push_button:bell_push,doorbell,horn_button,mouse_button,panic_button,reset_button
  pussytoes:plantain_leaved_pussytoes,field_pussytoes,solitary_pussytoes,mountain_everlasting
  puzzle:jigsaw_puzzle,tangram pyelogram:intravenous_pyelogram
  pyralid:bee_moth,corn_borer_moth,tobacco_moth,almond_moth,raisin_moth pyridine:triphosphopyridine
  pyrimidine:cytosine,thymine pyrometer:optical_pyrometer,pyrometric_cone,radiation_pyrometer,resistance_pyrometer
  pyrophoric_alloy:ferrocerium,misch_metal pythium:damping_off_fungus
  python:carpet_snake,reticulated_python,rock_python,amethystine_python quahaug:littleneck,cherrystone
  quark:bottom_quark,charm_quark,down_quark,strange_quark,top_quark,up_quark quarryman:ledgeman,stonecutter
  queen_dowager:queen_mother quenched_steel:oil_hardened_steel quetzal:resplendent_quetzel
  quick_bread:banana_bread,date_bread,date_nut_bread,nut_bread,oatcake,skillet_bread,cornbread,muffin,scone,biscuit
  quilt:eiderdown,patchwork quinone:ubiquinone quitter:abdicator,dropout,deserter rabbi:amora
  rabbit:bunny_rabbit,wood_rabbit,leporide raccoon:common_raccoon,crab_eating_raccoon
  racehorse:two_year_old_horse,three_year_old_horse,mudder,pacer,trotting_horse raceme:panicle
  racetrack:cinder_track,dirt_track,racing_circuit,velodrome racing_boat:racing_gig,racing_shell
  racing_shell:racing_skiff
  rack:bicycle_rack,bomb_rack,dish_rack,hayrack,luggage_carrier,luggage_rack,pipe_rack,plate_rack,ski_rack,tie_rack,toastrack,towel_rack
  racket:badminton_racket,crosse,squash_racket,tennis_racket
  radar:early_warning_radar,three_dimensional_radar,weather_radar radiator:radio_source
  radio:clock_radio,crystal_set,heterodyne_receiver,push_button_radio radio_station:radio_beacon
  radio_telescope:radio_interferometer radio_transmitter:spark_transmitter radioactive_material:radioactive_waste
  radioactive_waste:high_level_radioactive_waste,low_level_radioactive_waste radiogram:autoradiograph,roentgenogram
  radioisotope:label radiometer:radiomicrometer radiotelephone:cellular_telephone radish_plant:daikon raffia_palm:jupati
  raft:balsa_raft,life_raft rag:pine_tar_rag ragout:salmi rail_fence:worm_fence rail_line:branch_line,trunk_line
  railcar:baggage_car,cabin_car,club_car,freight_car,gondola,handcar,mail_car,carriage,slip_coach,van
  railing:fife_rail,safety_rail,taffrail
  railroad:cable_railway,cog_railway,elevated_railway,metro,monorail,scenic_railway
  railroad_track:broad_gauge,narrow_gauge,siding,standard_gauge railway_yard:marshalling_yard raincoat:mac,trench_coat
  raised_doughnut:bismark,fastnacht raisin:seedless_raisin,seeded_raisin rake:garden_rake ramp:ski_jump
  rampart:battlement,earthwork,merlon ranch_hand:cowboy rancher:grazier random_access_memory:magnetic_core_memory
  raphe:palatine_raphe rare_earth:terbium_metal
  raspberry_bush:red_raspberry,black_raspberry,salmon_berry,cloudberry,flowering_raspberry,wineberry
  rat:pocket_rat,brown_rat,black_rat,bandicoot_rat,jerboa_rat,rice_rat rat_kangaroo:potoroo,bettong,jerboa_kangaroo
  rat_snake:corn_snake,black_rat_snake,chicken_snake rat_terrier:black_and_tan_terrier ration:field_ration
  ratite:ostrich,cassowary,emu,apteryx,rhea,elephant_bird,moa
  rattlesnake:diamondback,timber_rattlesnake,prairie_rattlesnake,sidewinder,rock_rattlesnake,tiger_rattlesnake,speckled_rattlesnake,massasauga_rattler,ground_rattler
  rauvolfia:snakewood ravine:canyon,gorge raw_material:feedstock raw_meat:gobbet rayon:acetate_rayon,viscose_rayon
  razor:safety_razor,electric_shaver,straight_razor razor_fish:pearly_razorfish
  reaction_propulsion_engine:ion_engine,jet_engine
  reactor:armature,astatic_coils,choke,field_coil,induction_coil,primary_coil,secondary_coil,solenoid,tickler_coil
  read_only_memory:erasable_programmable_read_only_memory reading_lamp:student_lamp
  ready_mix:brownie_mix,cake_mix,lemonade_mix realist:pragmatist reasoner:analogist,casuist
  receiver:direction_finder,satellite_receiver
  receptacle:ash_pan,ashtray,hive,cat_box,chamberpot,coin_box,dustpan,hopper,hot_water_bottle,in_basket,ossuary,out_basket,collection_plate,save_all,silent_butler,spittoon,tidy
  reception_room:drawing_room,parlor receptor:alpha_receptor,beta_receptor
  recipient:addressee,alienee,annuitant,beneficiary,borrower,conferee,consignee,dependant,grantee,heir,honoree,mandatary,payee,protege,sendee,transferee,warrantee
  reckoner:actuary record_keeper:rapporteur record_player:gramophone,jukebox
  recorder:black_box,cassette_recorder,compact_disk_burner,magnetic_recorder,multichannel_recorder,oscillograph
  recording:bologram,chromatogram,oscillogram,spirogram recoverer:salvager,succorer
  recreation_room:family_room,rumpus_room recreational_facility:lido recreational_vehicle:camping_bus,dune_buggy,caravan
  recruit:raw_recruit,sprog,yard_bird recruiter:headhunter,talent_scout rectifier:demodulator,full_wave_rectifier
  recycling_bin:bottle_bank red_algae:carrageen,dulse,red_laver red_ash:green_ash
  red_blood_cell:megalocyte,megaloblast,acanthocyte,microcyte,reticulocyte,sickle_cell,siderocyte,spherocyte
  red_deer:hart red_dwarf:flare_star red_grouse:moorcock red_oak:southern_red_oak,northern_red_oak
  red_raspberry:wild_raspberry red_wine:zinfandel redact:abridger reducing_agent:hydrazine
  reducing_diet:fad_diet,low_calorie_diet reed:toitoi,giant_reed,ditch_reed reed_grass:feather_reed_grass
  reed_stop:vox_humana reef:coral_reef reef_knot:granny_knot refinery:oil_refinery,sugar_refinery
  reflecting_telescope:coude_telescope,off_axis_reflector reflector:parabolic_reflector,solar_dish reformatory:borstal
  reformist:abolitionist,birth_control_campaigner,civil_rights_leader,counterdemonstrator,dry,environmentalist,feminist,hippie,militant,non_resistant,preservationist
  refracting_telescope:field_glass refrigerant:cryogen refrigerator:electric_refrigerator refuge:safehold
  refugee:displaced_person regalia:crown_jewels
  region:erogenous_zone,pressure_point,hypochondrium,area_of_cardiac_dullness,epigastrium,fovea,parafovea,macula,cortical_area,perineum,cleavage,ring_of_color,middle,waist,pubes,thenar,half_moon,groin
  register:accumulator_register,index_register,shift_register registered_nurse:nurse_midwife,nurse_practitioner
  regulator:aperture,ballcock,petcock,sluicegate,thermostat rein:bearing_rein,leading_rein
  rein_orchid:bog_rein_orchid,coastal_rein_orchid,round_leaved_rein_orchid
  relative:ancestor,descendant,in_law,blood_relation,enate,agnate,kinsman,kinswoman,kissing_cousin,next_of_kin,offspring,second_cousin,spouse
  relaxant:muscle_relaxant releasing_factor:growth_hormone_releasing_factor
  relievo:alto_relievo,bas_relief,mezzo_relievo religious:abbess,abbot,friar,monk,nun,prior,eremite,cenobite,votary
  religious_leader:ayatollah,guru
  religious_person:religionist,goy,papist,swami,chela,abstainer,anointer,arianist,worshipper,celibate,churchgoer,communicant,chapelgoer,coreligionist,fundamentalist,hakeem,hakim,missioner,mujahid,oblate,niqaabi,novice,penitent,supplicant,religious,religious_leader,sacrificer,sadhu,tritheist,ultramontane
  religious_residence:convent,monastery,priory relish:chowchow,pickle_relish,piccalilli remainder:fag_end
  remains:fucoid,belemnite,ammonite,archeological_remains,index_fossil,microfossil
  remedy:acoustic,antidote,emetic,lenitive,application,magic_bullet,ointment,palliative,panacea,preventive
  remora:sharksucker,whale_sucker reovirus:rotavirus repair_shop:service_department
  repairman:automobile_mechanic,handyman,troubleshooter reporter:newswoman,television_reporter
  representation:adumbration,audiogram,copy,cosmography,cutaway,delineation,diagram,presentation,ecce_homo,effigy,illustration,map,map_projection,mechanical_drawing,simulation,nomogram,objectification,pen_and_ink,pieta,plan,rubbing,scribble,silhouette,silverpoint,stage_set,stick_figure,tracing
  representative:agent,alderman,assemblyman,assemblywoman,delegate,emissary,head_of_state,personal_representative,resident_commissioner,union_representative
  reprobate:pervert,scapegrace,wretch reproducer:hi_fi,stereo reproductive_cell:gamete
  reproductive_organ:genitalia,female_internal_reproductive_organ,male_internal_reproductive_organ,uterus,male_reproductive_gland,mammilla
  reproductive_structure:agamete,fructification,gleba,hymenium,sporocarp,stamen,anther,pistil,stylopodium,stigma,ovary,ovule,placenta,placentation,testa,endosperm,gemma,strobilus,cornsilk,basidium,antheridium,sporangium,ascus,sporophore,gametangium,gametoecium,gametophore,sorus
  reproductive_system:female_reproductive_system,male_reproductive_system reptile:anapsid,diapsid,synapsid
  requiem_shark:bull_shark,blacktip_shark,oceanic_whitetip_shark,dusky_shark,lemon_shark,blue_shark,tiger_shark,soupfin_shark
  rescue_equipment:parachute researcher:experimenter,boffin,fieldworker reseda:mignonette
  reserve:bench_warmer,pinch_hitter residence:alcazar,deanery,parsonage,religious_residence
  resident:colonial,dalesman,housemate,inmate,outlier,owner_occupier,sojourner,suburbanite,towner
  residue:greaves,ash,cottonseed_cake,dottle resin:natural_resin,synthetic_resin
  resistor:ballast_resistor,potential_divider,rheostat resonator:soundbox,soundboard respirator:iron_lung
  respiratory_organ:branchia,lung,book_lung respiratory_tract:lower_respiratory_tract,upper_respiratory_tract
  responder:assenter,hedger,interviewee,testee rest:armrest,chin_rest
  restaurant:bistro,brasserie,cafeteria,mobile_canteen,greasy_spoon,grillroom,hash_house,lunchroom,steakhouse,teashop
  rester:sleeper
  restraint:airbrake,arrester,bench_hook,brake,brake_band,brake_pad,brake_shoe,doorstop,fastening,gag,leash,ligature,ignition_lock,pawl,sea_anchor,shackle,trip,withe
  restroom:powder_room,latrine retailer:chandler,licensee reticulum:neural_network retiree:emeritus retort:alembic
  retriever:flat_coated_retriever,curly_coated_retriever,golden_retriever retrovirus:human_immunodeficiency_virus
  reveler:roisterer
  reverse_transcriptase_inhibitor:non_nucleoside_reverse_transcriptase_inhibitor,nucleoside_reverse_transcriptase_inhibitor
  revolutionist:counterrevolutionist,dynamiter,insurgent rheostat:dimmer
  rhino:woolly_rhinoceros,white_rhinoceros,black_rhinoceros rhizoid:leak_fungus rhizopod:ameba,foram,testacean
  rhizopus:bread_mold rhododendron:coast_rhododendron,rosebay,swamp_azalea,azalea
  rhomboid:rhomboideus_major_muscle,rhomboid_minor_muscle rhubarb_plant:red_veined_pie_plant,pie_plant rib:true_rib
  rice:brown_rice,white_rice,paddy ricegrass:mountain_rice,smilo
  rich_person:fat_cat,man_of_means,millionairess,plutocrat,millionaire,billionaire,multi_billionaire rickey:gin_rickey
  ride:merry_go_round rider:horseman,pedaler ridge:bluff,dune,esker,ledge,reef,ripple_mark,sandbank,sandbar
  ridgeline:arete,hogback riding_boot:jodhpur ridley:bastard_ridley,olive_ridley rifle:carbine,sniper_rifle
  rig:drill_rig righteye_flounder:blackback_flounder rightist:fascist,monarchist
  rima:mouth,pudendal_cleft,rima_glottidis,rima_vestibuli rind:bacon_rind,peel,cheese_rind
  ring:engagement_ring,mourning_ring,signet_ring,wedding_ring rink:ice_rink
  rival:champion,comer,finalist,front_runner,world_beater,mortal_enemy,runner_up,semifinalist,street_fighter
  river_boat:keelboat
  road:access_road,byway,causeway,clearway,detour,parkway,driveway,rail_line,post_road,roadway,shortcut,side_road,skid_road,speedway,thoroughfare,cart_track,turnoff
  roadway:carriageway
  roast:blade_roast,pot_roast,rib_roast,top_round,rump_roast,beef_roast,veal_roast,lamb_roast,pork_roast robalo:snook
  robber:bank_robber,mugger robe:abaya,bathrobe,dressing_gown robot:android
  rock:achondrite,bedrock,bowlder,calculus,chondrite,clastic_rock,crystallization,intrusion,outcrop,pebble,petrifaction,stepping_stone,tor,wall_rock,whinstone,xenolith
  rock_crystal:rhinestone rock_plant:lithophyte,rupestral_plant rocket:missile,multistage_rocket,test_rocket
  rocket_engine:booster_rocket,nuclear_rocket,retrorocket,space_rocket rockfish:redfish rocking_chair:platform_rocker
  rockweed:fucus,black_rockweed,bladderwrack
  rod:baton,connecting_rod,control_rod,fishing_rod,kickstand,ramrod,rotating_shaft,shaft,stair_rod,tie_rod,wand
  rodent:murine,house_mouse,fieldmouse,nude_mouse,beaver_rat,harvest_mouse,wood_mouse,musquash,round_tailed_muskrat,cotton_rat,wood_rat,lemming,jumping_mouse,jerboa,dormouse,prairie_dog,marmot,mountain_beaver,cavy,mara,capybara,agouti,paca,mountain_paca,coypu,mountain_chinchilla,viscacha,abrocome,mole_rat,sand_rat
  roe:caviar,shad_roe roe_deer:roebuck
  roentgenogram:angiocardiogram,angiogram,arteriogram,arthrogram,encephalogram,hysterosalpingogram,mammogram,myelogram,pyelogram,venogram
  role_model:ideal,trend_setter roll_of_tobacco:cigar,cigarette roller_coaster:hypercoaster roller_skater:rollerblader
  rolling_hitch:magnus_hitch
  roof:astrodome,barrel_vault,curb_roof,gable_roof,geodesic_dome,groined_vault,hip_roof,housetop,onion_dome,pressure_dome,ribbed_vault,slate_roof,sunroof,thatched_roof,tile_roof,whispering_gallery
  roofer:thatcher roofing_material:slating,roofing_tile roofing_tile:hip_tile,pantile,ridge_tile
  room:anechoic_chamber,back_room,ballroom,barroom,beer_hall,bilge_well,billiard_room,boardroom,kiosk,cable_car,elevator_car,cardroom,jail_cell,cubicle,checkroom,clean_room,coatroom,clubroom,cockpit,concert_hall,conference_room,control_room,couchette,court,cubby,cutting_room,darkroom,den,dinette,dressing_room,durbar,engineering,exhibition_hall,trading_floor,furnace_room,art_gallery,glove_compartment,great_hall,greenroom,hospital_room,jury_box,locker_room,waiting_room,luggage_compartment,manor_hall,module,pilothouse,poolroom,presence_chamber,press_box,pressure_cabin,pump_well,reading_room,reception_room,recreation_room,roomette,scriptorium,scullery,sewing_room,shipping_room,shower_room,sickbay,sickroom,skybox,smoking_room,squad_room,stall,stateroom,steam_bath,storeroom,study,sun_parlor,surgery,television_room,test_room,torture_chamber,vestry,war_room,witness_box,workroom
  roost:henroost rooster:cockerel
  root:taro,ginseng,horseradish,chicory,salsify,briarroot,orrisroot,sarsaparilla_root,licorice_root,senega,mandrake_root,parsnip,pneumatophore,taproot,adventitious_root,rootlet,prop_root
  root_vegetable:potato,fries,sweet_potato,sunchoke,carrot,radish,turnip,taro_root
  rope:bungee,cordage,ground_cable,guide_rope,halyard,hempen_necktie,harpoon_line,hawser,jump_rope,lashing,lasso,prolonge,royal_brace,small_stuff,tightrope,trip_line
  rorqual:finback,sei_whale,lesser_rorqual
  rose:mountain_rose,ground_rose,banksia_rose,dog_rose,damask_rose,sweetbrier,multiflora,musk_rose,tea_rose
  rosewood:amboyna rosewood_tree:caviuna_wood
  rosid_dicot_family:zebrawood_family,legume_family,ivy_family,evening_primrose_family,meadow_beauty_family,rose_family,balsam_family,geranium_family,torchwood_family,mahogany_family,wood_sorrel_family,milkwort_family,rue_family,quassia_family,nasturtium_family,bean_caper_family,cunonia_family,hydrangea_family,saxifrage_family,plane_tree_family,spurge_family,carrot_family,dogwood_family
  rosid_dicot_genus:rubber_tree rotary_engine:turbine,epitrochoidal_engine
  rotating_mechanism:cam,fan_blade,gyroscope,impeller,main_rotor,rudder_blade,tail_rotor
  rotating_shaft:camshaft,crankshaft,driveshaft,mandrel,transmission_shaft
  round_arch:bell_arch,horseshoe_arch,semicircular_arch,three_centered_arch rover:nomad,vagrant row_house:terraced_house
  rubber:foam_rubber,crepe_rubber,cold_rubber,hard_rubber rubbish:scrap_metal,debris rudaceous_rock:breccia
  rug:broadloom,drugget,flying_carpet,hearthrug,numdah,prayer_rug,red_carpet,scatter_rug,shag_rug,stair_carpet
  ruiner:annihilator,iconoclast,saboteur,vandal rule:foot_rule,meterstick,yardstick
  ruler:basileus,caliph,potentate,emir,ethnarch,oligarch,overlord,puppet_ruler,dynast,sheik,sovereign,sultan
  rum:grog,demerara_rum
  ruminant:bovid,cattle,ox,bull,cow,bison,sheep,ewe,ram,goat,antelope,gazelle,pronghorn,deer,moose,chevrotain,giraffe
  runner:gunrunner,rumrunner running_back:fullback,halfback running_noose:clinch runway:third_rail
  rush:common_rush,jointed_rush,toad_rush,hard_rush,salt_rush,slender_rush
  rust_fungus:flax_rust,blister_rust,wheat_rust,apple_rust
  rustic:coon,countrywoman,hillbilly,peasant,redneck,woodsman,yokel rye_bread:black_bread,limpa
  rye_grass:perennial_ryegrass,darnel sabbatia:marsh_pink saber_toothed_tiger:false_saber_toothed_tiger
  sable:rigger_brush sack:doggie_bag,grocery_bag sacking:burlap saddle:packsaddle,sidesaddle,stock_saddle
  saddle_blanket:apishamore
  saddle_horse:remount,palfrey,cavalry_horse,steed,prancer,cow_pony,quarter_horse,buckskin,crowbait,dun
  saddlebow:saddle_horn safety:safety_catch safety_belt:seat_belt safranine:pheno_safranine
  sagebrush:sand_sage,bud_brush,silver_sage,big_sagebrush sago:pearl_sago sago_palm:sugar_palm,wine_palm,true_sago_palm
  sahib:memsahib
  sail:balloon_sail,crossjack,fore_and_aft_sail,foresail,headsail,mainsail,main_topsail,press_of_sail,royal,skysail,square_sail,topgallant,topsail
  sailboat:catboat,trimaran
  sailing_vessel:barque,brig,brigantine,catamaran,clipper_ship,dhow,felucca,fore_and_after,galleon,ketch,sailboat,sloop,smack,square_rigger,windjammer
  sailor:lascar,mariner,yachtsman
  salad:tossed_salad,salmagundi,salad_nicoise,potato_salad,pasta_salad,fruit_salad,herring_salad,tuna_fish_salad,chicken_salad,coleslaw,molded_salad,tabbouleh
  salad_dressing:bleu_cheese_dressing,blue_cheese_dressing,vinaigrette,anchovy_dressing,half_and_half_dressing,mayonnaise,salad_cream
  salad_green:lettuce,curly_endive,chicory_escarole,garden_cress
  salamander:fire_salamander,alpine_salamander,ambystomid,hellbender,giant_salamander,olm,mud_puppy,dicamptodon,olympic_salamander,lungless_salamander,eastern_red_backed_salamander,western_red_backed_salamander,dusky_salamander,climbing_salamander,slender_salamander,web_toed_salamander,amphiuma
  sales_booth:coffee_stall,newsstand salesclerk:shop_boy,shop_girl salesgirl:midinette
  salesman:book_agent,pitchman,traveling_salesman salesperson:sales_demonstrator,salesclerk,salesgirl,salesman
  salicylate:methyl_salicylate,salol saliva:drool,tobacco_juice
  salivary_gland:parotid_gland,sublingual_gland,submaxillary_gland sallow:goat_willow
  salmon:landlocked_salmon,blueback_salmon,quinnat_salmon,chum_salmon,blue_jack salmonella:typhoid_bacillus
  salmonid:salmon,brown_trout,charr salpiglossis:painted_tongue salpinx:auditory_tube,uterine_tube
  salt:ethanoate,citrate,arsenate,chlorate,dibasic_salt,hypochlorite,pyrophosphate,sulfonate,lactate,perchlorate,ammonium_chloride,benzoate,borate,borosilicate,calcium_lactate,calcium_stearate,carbamate,carbonate,fulminate,chromate,sodium_cyanide,potassium_bromide,potassium_chlorate,potassium_cyanide,potassium_dichromate,ferricyanide,ferrocyanide,fluoroboride,fluosilicate,glutamate,halide,isocyanate,calcium_chloride,calcium_sulphate,manganate,tartrate,oxalacetate,oxalate,permanganate,phosphate,polyphosphate,propenoate,salicylate,double_salt,bile_salt,cream_of_tartar,sodium_chlorate,bichromate,microcosmic_salt,silicate,sodium_carbonate,sodium_carboxymethyl_cellulose,sodium_fluoride,sulfate,thiocyanate,tungstate,urate,vanadate,xanthate
  salt_pork:fatback,sowbelly saltbush:desert_holly,quail_bush
  saltwater_fish:sea_bream,sea_bass,grouper,croaker,whiting,cusk,dolphinfish,monkfish,tuna,mackerel,pompano,pufferfish,herring,kingfish,lingcod,swordfish,butterfish,cod,pollack,porgy,scup,flatfish,rockfish,sailfish,weakfish,sardine,red_snapper,red_rockfish
  salvager:stooper
  salvia:clary_sage,mealy_sage,blue_sage,purple_sage,cancerweed,common_sage,meadow_clary,clary,pitcher_sage,wild_sage
  sample:specimen sanctuary:holy_of_holies sand_snake:banded_sand_snake
  sand_verbena:snowball,sweet_sand_verbena,yellow_sand_verbena,beach_pancake,beach_sand_verbena,desert_sand_verbena
  sandal:espadrille,huarache,zori,scuffer,talaria sandbank:shoal sandglass:egg_timer,hourglass
  sandgrouse:painted_sandgrouse,pin_tailed_sandgrouse
  sandpiper:spotted_sandpiper,least_sandpiper,red_backed_sandpiper,greenshank,redshank,yellowlegs,pectoral_sandpiper,curlew_sandpiper,sanderling,upland_sandpiper,reeve,willet
  sandstone:holystone,grit,bluestone,greensand,siltstone
  sandwich:butty,ham_sandwich,chicken_sandwich,club_sandwich,open_face_sandwich,tunaburger,hero_sandwich,bacon_lettuce_tomato_sandwich,western
  sanicle:footsteps_of_spring,purple_sanicle sansevieria:snake_plant
  saphenous_vein:long_saphenous_vein,short_saphenous_vein sapphire:star_sapphire
  sapsucker:yellow_bellied_sapsucker,red_breasted_sapsucker sarcodinian:actinopod sarsaparilla:rough_bindweed
  sash:casement
  satellite:astronomy_satellite,communications_satellite,space_station,sputnik,spy_satellite,weather_satellite
  saturated_fatty_acid:margaric_acid,butyric_acid,capric_acid,caproic_acid,caprylic_acid,lauric_acid,myristic_acid,palmitic_acid,stearic_acid
  saturniid:emperor_moth,imperial_moth,giant_silkworm_moth,luna_moth,cecropia,io_moth,polyphemus_moth,pernyi_moth,tussah
  sauce:anchovy_sauce,hot_sauce,hard_sauce,horseradish_sauce,tartare_sauce,wine_sauce,marchand_de_vin,bread_sauce,plum_sauce,peach_sauce,apricot_sauce,pesto,ravigote,remoulade_sauce,salad_dressing,aioli,barbecue_sauce,hollandaise,bearnaise,bordelaise,bourguignon,brown_sauce,chocolate_sauce,cocktail_sauce,white_sauce,demiglace,gravy,spaghetti_sauce,sauce_chausseur,mushroom_sauce,mustard_sauce,shrimp_sauce,paprika_sauce,pepper_sauce,white_onion_sauce,brown_onion_sauce,veloute,allemande,caper_sauce,poulette,curry_sauce,snail_butter
  saucepan:double_boiler,stewing_pan saurian:lizard,gecko,iguana,chameleon saurischian:sauropod,theropod
  sauropod:apatosaur,barosaur
  sausage:blood_sausage,bologna,chipolata,chorizo,frank,headcheese,knackwurst,liver_pudding,pork_sausage,salami
  savage:cannibal,hunter_gatherer savings_bank:piggy_bank savior:messiah savory:summer_savory,winter_savory
  savoury:summer_savoury,winter_savoury saw:bill,bucksaw,crown_saw,folding_saw,two_handed_saw sawfish:smalltooth_sawfish
  sawfly:birch_leaf_miner sawyer_beetle:pine_sawyer
  saxifrage:yellow_mountain_saxifrage,meadow_saxifrage,mossy_saxifrage,western_saxifrage,purple_saxifrage,star_saxifrage,strawberry_geranium
  saxophonist:alto_saxophonist,tenor_saxophonist scabious:sweet_scabious,field_scabious
  scad:jack_mackerel,saurel,bigeye_scad,mackerel_scad,round_scad scale:squamule
  scale_insect:soft_scale,wax_insect,armored_scale,cochineal_insect scallop:sea_scallop,bay_scallop
  scallopine:veal_scallopini scalper:tout scamp:little_terror scaphopod:tooth_shell scar_tissue:adhesion
  scarabaeid_beetle:dung_beetle,figeater,rhinoceros_beetle,melolonthid_beetle,rose_chafer
  scarf:feather_boa,fichu,kerchief,lambrequin,mantilla,patka,rebozo,stole,tudung scaup:greater_scaup,lesser_scaup
  scenery:backdrop,coulisse,masking_piece,set_piece schematic:wiring_diagram
  schnauzer:miniature_schnauzer,giant_schnauzer,standard_schnauzer
  scholar:schoolman,alumnus,bibliographer,bibliophile,goliard,historian,humanist,learned_person,licentiate,mujtihad,musicologist,pedant,philomath,philosopher,postdoc,reader,generalist,salutatorian,scholiast,theologian,valedictorian
  scholiast:glossarist school:conservatory,day_school schoolchild:day_boarder,latchkey_child
  schoolteacher:games_master,schoolmarm
  sciaenid_fish:drumfish,mulloway,maigre,yellowfin_croaker,king_whiting,northern_whiting,corbina,silver_whiting,chenfish,white_croaker,spotted_weakfish
  scientific_instrument:particle_accelerator,hodoscope,kicksorter,kymograph,magnetograph,magnifier,microtome,stroboscope,tachistoscope,telemeter
  scientist:cosmographer,bibliotist,cognitive_scientist,computer_scientist,linguist,mathematician,medical_scientist,microscopist,mineralogist,oceanographer,paleontologist,principal_investigator,psychologist,radiologic_technologist,social_scientist
  scilla:spring_squill scissors:snuffers scleroprotein:collagen,elastin,gelatine,chondrin,keratin sclerotinia:brown_cup
  scold:harridan
  scombroid:common_mackerel,chub_mackerel,king_mackerel,cero,long_fin_tunny,horse_mackerel,yellowfin,skipjack,oceanic_bonito,marlin,spearfish,louvar,squaretail
  scone:drop_scone scorpaenid:scorpionfish,lionfish,stonefish,copper_rockfish,vermillion_rockfish
  scorpaenoid:scorpaenid,sculpin,lumpfish,snailfish,sea_poacher,greenling,flathead,gurnard,flying_gurnard
  scorpionfish:plumed_scorpionfish scorpionweed:whitlavia,fiddleneck scoter:common_scoter screen:computer_screen
  screw:cap_screw,machine_screw,metal_screw,setscrew,woodscrew screw_pine:textile_screw_pine
  screw_tree:nut_leaved_screw_tree screwdriver:flat_tip_screwdriver,spiral_ratchet_screwdriver scriptwriter:screenwriter
  scrub_oak:bear_oak,blackjack_oak,myrtle_oak sculpin:bullhead,sea_raven,grubby sculptor:sculptress
  sculpture:carving,modeling,relievo,stabile scum:slag scute:carapace sea_anemone:actinia sea_bass:striped_bass
  sea_boat:lifeboat,whaleboat sea_catfish:crucifix_fish sea_chub:rudderfish sea_cow:manatee,dugong sea_cucumber:trepang
  sea_duck:eider,scoter,old_squaw,merganser sea_ladder:accommodation_ladder sea_poacher:pogge,alligatorfish
  sea_robin:northern_sea_robin,armored_searobin
  sea_turtle:green_turtle,loggerhead_turtle,ridley,hawksbill_turtle,leatherback_turtle
  sea_urchin:edible_sea_urchin,sand_dollar,heart_urchin
  seabird:coastal_diving_bird,seagull,auk,puffin,gaviiform_seabird,podicipitiform_seabird,pelecaniform_seabird,pelican,sphenisciform_seabird,penguin,pelagic_bird
  seafood:saltwater_fish,freshwater_fish,calamari,winkle,whelk,shellfish,whitefish,roe,milt
  seagull:mew,black_backed_gull,herring_gull,laughing_gull,ivory_gull,kittiwake
  seal:crabeater_seal,eared_seal,earless_seal sealant:caulk sealing_material:sealant,luting,size,stiffener
  seam:felled_seam,surgical_seam,welt seamount:guyot seaplane:floatplane,flying_boat seashore:landfall,seaside,tideland
  seashore_mallow:salt_marsh_mallow seating:dress_circle,orchestra,parquet_circle,ringside,tiered_seat seawater:red_tide
  seaweed:arame,wrack,seagrass,sea_tang sebaceous_gland:tarsal_gland sebum:smegma
  secret_agent:agent_in_place,agent_provocateur,bridge_agent,case_officer,codetalker,spy
  secretarial_assistant:executive_secretary,receptionist,social_secretary,stenographer secretary:undersecretary
  secretion:ganoin,lacrimal_secretion,perspiration,hormone,intestinal_juice,autacoid,synovia,mucus,saliva,sebum,royal_jelly,musk,nectar,pheromone
  sedan_chair:jampan sedative:chloral_hydrate,glutethimide,sedative_hypnotic
  sedative_hypnotic:barbiturate,ethchlorvynol,methaqualone,thalidomide
  sedge:umbrella_sedge,chufa,galingale,paper_rush,nutgrass,sand_sedge,cypress_sedge,cotton_grass,hardstem_bulrush,wool_grass,spike_rush
  sediment:alluvial_sediment,dregs,lees,salt_lick,evaporite
  sedimentary_rock:argillite,arenaceous_rock,argillaceous_rock,rudaceous_rock,shale seducer:seductress
  sedum:stonecrop,rose_root,orpine
  seed:edible_nut,edible_seed,coffee_bean,cembra_nut,pip,bonduc_nut,oilseed,tonka_bean,algarrobilla,safflower_seed,caryopsis,kola_nut,ash_key,calabar_bean,divi_divi,carob,soy,broad_bean,coquilla_nut,palm_nut,babassu_nut,cohune_nut,ivory_nut,neem_seed,buckeye,jumping_bean,nutlet
  seed_beetle:pea_weevil,bean_weevil seedcase:pea_pod
  seedpod:peanut,screw_bean,okra,chickpea,cowage,garden_pea,field_pea,cowpea,loment seeker:forager,gadabout
  segment:bend,drop_leaf,length,straightaway,subsection seine:purse_seine
  selective_serotonin_reuptake_inhibitor:fluoxetine,paroxetime,sertraline selector_switch:telephone_dial self:number_one
  self_propelled_vehicle:ambulance,armored_vehicle,bulldozer,bus,taxi,car,convertible,coupe,fire_engine,forklift,hatchback,jeep,limousine,locomotive,motorbike,minivan,motorcycle,motor_vehicle,pickup,recreational_vehicle,sedan,snowmobile,trolley_car,tracked_vehicle,tractor,truck,caravan
  selfish_person:dog_in_the_manger,egocentric,exploiter,monopolist,narcissist,opportunist
  semiconductor_device:microchip,semiconductor_diode,n_type_semiconductor,p_type_semiconductor,thermistor,transistor
  semiconductor_diode:light_emitting_diode semilunar_valve:aortic_valve,pulmonary_valve
  semipermeable_membrane:cell_membrane senator:state_senator senior_pilot:group_captain
  senna:ringworm_bush,avaram,true_senna,coffee_senna
  sense_organ:lateral_line,interoceptor,exteroceptor,third_eye,baroreceptor,chemoreceptor,thermoreceptor,eye,ear,organ_of_hearing,inner_ear,semicircular_canal,stretch_receptor,nose
  sensory_nerve:dorsal_root,lemniscus sensory_system:auditory_system,visual_system,vestibular_apparatus
  sensualist:bisexual,cocksucker,epicure,erotic,hedonist,voluptuary,wanton separatist:white_separatist
  septum:nasal_septum sequoia:coast_redwood,giant_sequoia serf:cottier
  sergeant:color_sergeant,first_sergeant,gunnery_sergeant,master_sergeant,recruiting_sergeant,senior_master_sergeant,command_sergeant_major,staff_sergeant,technical_sergeant
  serial_killer:spree_killer serous_membrane:pleura,peritoneum,endocardium,pericardium,epicardium,parietal_pericardium
  serranid_fish:white_perch,yellow_bass,blackmouth_bass,rock_sea_bass,black_sea_bass,stone_bass,belted_sandfish,coney,hind,creole_fish,soapfish
  serration:sawtooth serratus:anterior_serratus_muscle,posterior_serratus_muscle serum:antiserum,whey
  servant:body_servant,cabin_boy,domestic,factotum,familiar,lackey,major_domo,manservant,menial,scullion,servant_girl
  service:dinner_service,place_setting service_station:gasoline_station,truck_stop service_tree:wild_service_tree
  serviceberry:alder_leaved_serviceberry
  serviceman:air_force_officer,artilleryman,bluejacket,captain,commando,draftee,enlisted_person,devil_dog,officer,noncombatant,soldier,ex_serviceman,veteran,volunteer
  serving_cart:pastry_cart,tea_cart serving_dish:tureen sesamoid_bone:patella
  settler:bushman,frontiersman,frontierswoman,squatter sewing:applique,binding,gather,mend,stitch sewing_machine:serger
  sewing_needle:darning_needle,sharp,upholstery_needle
  sewing_stitch:backstitch,bargello,baste,blanket_stitch,buttonhole_stitch,cross_stitch,fagot_stitch,gros_point,hemming_stitch,hemstitch,lazy_daisy_stitch,machine_stitch,overhand_stitch,petit_point,picot,quilting,running_stitch,saddle_stitch,satin_stitch,slip_stitch,whipstitch
  sextant:astrolabe shackle:ball_and_chain,fetter,handcuff,irons shade:lampshade,sun_visor shaft:axle,thill shag_rug:rya
  shale:humic_shale,oil_shale shaman:medicine_man shaping_machine:lathe,milling_machine shard:potsherd
  shark:cow_shark,mackerel_shark,thresher_shark,carpet_shark,nurse_shark,sand_tiger,whale_shark,cat_shark,requiem_shark,smooth_dogfish,spiny_dogfish,hammerhead_shark,angel_shark
  sharpener:pencil_sharpener,strickle shawl:prayer_shawl,serape shawm:bombard
  shears:pruning_shears,snips,thinning_shears sheath:aglet,fingerstall,holster,scabbard
  shed:apiary,boathouse,coal_house,toolshed,woodshed sheep:wether,domestic_sheep
  sheepdog:groenendael,malinois,briard,komondor,alsatian sheepherder:shepherdess
  sheet_metal:corrugated_iron,flashing,foil,tin_plate shelf:mantel,overmantel
  shell:artillery_shell,shotgun_shell,shrapnel,tank_shell,whizbang
  shell_bean:lima_bean_plant,sieva_bean,tepary_bean,broad_bean_plant
  shellfish:mussel,huitre,quahaug,soft_shell_clam,cockle,crabmeat,crawfish,limpet,lobster,spiny_lobster,scallop
  shelter:dugout,fallout_shelter,haven,hovel,pigeon_loft,mantelet,refuge,sconce,storm_cellar,tent
  shield:armor_plate,nipple_shield,shell_plating,shielding shield_fern:broad_buckler_fern,soft_shield_fern
  shigella:shiga_bacillus shiner:twinkler
  ship:abandoned_ship,blockade_runner,cargo_ship,gas_turbine_ship,hospital_ship,icebreaker,lightship,minelayer,minesweeper,nuclear_powered_ship,passenger_ship,pirate_ship,school_ship,shipwreck,sister_ship,slave_ship,small_ship,steamship,supply_ship,transport_ship,treasure_ship,troopship,warship,whaling_ship,wreck
  shipboard_system:anti_submarine_rocket,basic_point_defense_missile_system,naval_tactical_data_system,ship_towed_long_range_acoustic_detection_system,surface_to_air_missile_system,target_acquisition_system
  shipper:consigner shipworm:teredo,giant_northwest_shipworm shipyard:navy_yard
  shirt:camise,dashiki,hair_shirt,kurta,work_shirt shirtfront:plastron shock_absorber:air_spring
  shoe:anklet,baby_shoe,balmoral,blucher,bowling_shoe,brogan,calceus,chopine,chukka,cleats,congress_boot,flipper,ghillie,moccasin,oxford,sabot,slingback,spectator_pump,walking_shoe,wedgie,wing_tip
  shopkeeper:hosier,newsagent shopper:bargain_hunter,shopaholic shore:lakeside,seashore
  shorebird:plover,sandpiper,surfbird,woodcock,snipe,curlew,godwit,stiltbird,banded_stilt,avocet,oystercatcher,phalarope,pratincole,cream_colored_courser,crocodile_bird,stone_curlew
  short_horned_grasshopper:locust shortia:oconee_bells shorts:hot_pants,lederhosen shorttail_weasel:stoat
  shot:bird_shot,grapeshot,musket_ball shotgun:fowling_piece,sawed_off_shotgun
  shovel:hand_shovel,posthole_digger,scoop_shovel shover:nudger show_off:grandstander,poseur showpiece:rariora
  shrewmouse:common_shrew,masked_shrew,short_tailed_shrew,water_shrew,least_shrew
  shrike:butcherbird,loggerhead_shrike,migrant_shrike,bush_shrike shrimp:river_prawn shrine:stupa
  shrublet:creeping_snowberry,teaberry shunt:portacaval_shunt sibling:half_blood,quin,twin
  sick_person:anorexic,bulimic,consumptive,convalescent,depressive,diabetic,dyspeptic,epileptic,hemophiliac,incurable,insomniac,invalid,leper,lunatic,manic_depressive,monomaniac,neurasthenic,neurotic,psychotic,rheumatic,syphilitic,valetudinarian,vomiter
  side_dish:mushy_peas,raita side_of_meat:side_of_beef,side_of_pork side_of_pork:pork_belly sideboard:credenza,minibar
  sienna:burnt_sienna,raw_sienna sieve:riddle,sifter sight_setting:zero sights:bombsight,gunsight
  sign:billboard,sandwich_board signaler:toller signatory:cosigner,abhorrer,accommodation_endorser,attestant
  silene:moss_campion,red_campion,white_campion,fire_pink,bladder_campion silica:chert,flint,silex
  silicone:bouncing_putty silique:silicle silk:sarcenet silk_oak:red_flowered_silky_oak,silver_oak,silky_oak
  sill:doorsill,windowsill siloxane:silicone silurid:sheatfish,electric_catfish
  siluriform_fish:silurid,bullhead_catfish,channel_catfish,flathead_catfish,armored_catfish,sea_catfish
  silver_ash:native_beech,bunji_bunji silver_bell:silver_bell_tree
  silver_fir:amabilis_fir,white_fir,balsam_fir,lowland_fir,subalpine_fir silver_nitrate:lunar_caustic
  silver_screen:wide_screen silversides:jacksmelt silverware:hollowware simple_eye:ommatidium
  simple_leaf:acerate_leaf,acuminate_leaf,cordate_leaf,cuneate_leaf,deltoid_leaf,elliptic_leaf,ensiform_leaf,hastate_leaf,lanceolate_leaf,linear_leaf,lyrate_leaf,obtuse_leaf,oblanceolate_leaf,oblong_leaf,obovate_leaf,ovate_leaf,orbiculate_leaf,pandurate_leaf,peltate_leaf,perfoliate_leaf,reniform_leaf,sagittate_leaf,spatulate_leaf
  simple_machine:inclined_plane,pulley,wheel simple_microscope:loupe
  simple_protein:actin,albumin,globulin,globin,glutelin,histone,prolamine,protamine,scleroprotein
  simpleton:airhead,dimwit,dingbat,booby,fool,idiot,idiot_savant,nebbish,nincompoop,scatterbrain,schlemiel,schlepper,schnook,space_cadet,stupid,subnormal,twerp
  simulation:figurine,lay_figure,mock_up,orrery,marionette,snowman simulator:flight_simulator
  singer:alto,barytone,basso,caroler,castrato,chorister,contralto,crooner,folk_singer,hummer,lieder_singer,madrigalist,opera_star,songstress,soprano,torch_singer,voice,yodeller
  single_bed:hospital_bed single_reed_instrument:clarinet,hornpipe,saxophone sink:kitchen_sink,washbasin sinner:magdalen
  siphonophore:nanomia,jellyfish,praya,apolemia sister:big_sister,little_sister,half_sister
  skate:ice_skate,in_line_skate,roller_skate skater:ice_skater,roller_skater skeletal_frame:hoop
  skeletal_muscle:voluntary_muscle,abductor_muscle,adductor,anconeous_muscle,articular_muscle,extensor_muscle,quadriceps,flexor_muscle,deltoid,serratus,pectoral,intercostal,depressor_muscle,abdominal,latissimus_dorsi,gluteus,musculus_sphincter_ani_externus,sura,gastrocnemius,psoas,rhomboid,soleus,splenius,peroneus,pterygoid_muscle,biceps,triceps,axial_muscle,sartorius,scalenus,sternocleidomastoid,teres,tibialis,trapezius,facial_muscle,temporalis_muscle
  skeletal_structure:rib_cage,arch,pectoral_girdle,appendicular_skeleton,axial_skeleton,spine,metacarpus,metatarsus,tarsus,pelvis
  skeletal_system:endoskeleton,exoskeleton skeptic:pessimist sketch:draft skewer:brochette,turnspit ski:water_ski
  ski_tow:chairlift,rope_tow,surface_lift skier:langlaufer,ski_jumper skiff:sampan
  skilled_worker:oceanaut,armorer,aviator,bread_maker,balloonist,barber,bell_founder,slaughterer,calligrapher,captain,carpenter,minter,chef,artisan,crew_member,dental_hygienist,draftsman,dyer,editor,electrician,engraver,esthetician,fisherman,framer,galvanizer,garment_cutter,gem_cutter,gilder,harpooner,house_painter,hunter,indexer,judge,laminator,letterer,lobsterman,lockmaster,machinist,mender,officer,mortician,mounter,official,optician,perfecter,phlebotomist,pilot,plaiter,plasterer,plater,plumber,potter,power_worker,pressman,projectionist,refiner,refinisher,oil_rigger,sailor,serviceman,sign_painter,skinner,metalworker,smith,soldier,stippler,technician,piano_tuner,turtler,varnisher,voicer,volunteer,vulcanizer,wallpaperer,welder,wireman
  skillet:electric_frying_pan skin:investment,thick_skin,skin_graft,dewlap,prepuce,scalp,cuticle,hangnail
  skin_cell:epidermal_cell,prickle_cell skink:western_skink,mountain_skink
  skirt:ballet_skirt,culotte,full_skirt,gathered_skirt,grass_skirt,hobble_skirt,hoopskirt,kilt,lavalava,maxi,miniskirt,overskirt,sarong
  skua:great_skua skullcap:beanie,yarmulke sky:blue_sky,mackerel_sky slab:butcher_board,tile slack_suit:pants_suit
  slacker:malingerer,scrimshanker slag:basic_slag slat:lath,louver,splat,stave slave:bondsman,bond_servant,galley_slave
  slave_making_ant:sanguinary_ant slaver:white_slaver sled:bobsled,dogsled,luge,pung,toboggan sled_dog:malamute
  sledder:luger,tobogganist sleeper:dreamer,sleeping_beauty,sleepwalker,snorer,somniloquist
  sleeve:dolman_sleeve,long_sleeve,raglan_sleeve,shirtsleeve,short_sleeve slice:cutlet,fish_fillet slick:oil_slick
  slide_projector:magic_lantern slideway:coal_chute,water_chute sliding_door:barn_door slime:sapropel
  slime_mold:true_slime_mold,cellular_slime_mold slime_mushroom:white_slime_mushroom slipper:bootee,scuff
  slipper_spurge:candelilla,redbird_cactus slit:slot slob:litterer,slut sloop:knockabout,raceabout
  slope:ascent,camber,canyonside,descent,hillside,mountainside,piedmont,ski_slope slot:coin_slot,mail_slot
  slot_machine:one_armed_bandit,vending_machine sloth:three_toed_sloth,two_toed_sloth
  small_boat:canoe,cockleshell,coracle,dinghy,gig,kayak,racing_boat,skiff,yawl small_businessman:concessionaire
  small_farmer:crofter small_intestine:duodenum,jejunum,ileum small_person:dwarf,lilliputian,homunculus,pygmy,runt
  small_stuff:marline,seizing,spun_yarn smart_bomb:laser_guided_bomb
  smear:alimentary_tract_smear,cervical_smear,lower_respiratory_tract_smear,vaginal_smear smelt:rainbow_smelt,sparling
  smith:arrowsmith,gunsmith,locksmith,tinsmith smoke_tree:wig_tree smoked_salmon:lox
  smooth_dogfish:smoothhound,whitetip_shark smooth_muscle:myometrium,musculus_sphincter_ani_internus
  smoothing_iron:flatiron,gauffer,steam_iron,travel_iron
  smut_fungus:covered_smut,loose_smut,cornsmut,head_smut,bunt,onion_smut,flag_smut_fungus
  snack:refreshment,nosh,coffee_break snack_bar:milk_bar snack_food:potato_skin,potato_chip,corn_chip
  snail:scorpion_shell,edible_snail,garden_snail snake:colubrid_snake,blind_snake,constrictor,elapid,sea_snake
  snakebird:water_turkey snap_brim_hat:porkpie snapdragon:white_snapdragon,yellow_twining_snapdragon
  snapping_turtle:common_snapping_turtle,alligator_snapping_turtle sneaker:plimsoll
  sneezeweed:autumn_sneezeweed,orange_sneezeweed,rosilla snipe:whole_snipe,great_snipe,jacksnipe,dowitcher
  snoop:eavesdropper snow:corn_snow,crud
  soap:bar_soap,castile_soap,liquid_soap,saddle_soap,soap_flakes,soap_powder,soft_soap,toilet_soap
  soapberry:false_dogwood soapberry_vine:heartseed,balloon_vine
  social_dancer:clog_dancer,dancing_partner,folk_dancer,raver,waltzer
  social_scientist:anthropologist,economist,penologist,political_scientist,sociologist social_worker:almoner
  socialist:communist,collectivist sociologist:demographer,psephologist sock:anklets,athletic_sock,knee_high,tabi
  sodium_chloride:halite sofa:sofa_bed,daybed,divan,love_seat sofa_bed:chesterfield,studio_couch
  soft_drink:birch_beer,bitter_lemon,cream_soda,egg_cream,ginger_ale,orange_soda,root_beer,tonic_water
  soft_drug:bhang,hashish,green_goddess
  soft_finned_fish:cypriniform_fish,goldfish,guppy,siluriform_fish,gadoid,common_eel,moray,conger,beaked_salmon,clupeid_fish,mediterranean_anchovy,salmonid,salmon,lake_whitefish,round_whitefish,capelin,tarpon,bonefish,argentine,lanternfish,lizardfish,greeneye,lancetfish,handsaw_fish,opah,dealfish,oarfish,tetra
  soft_scale:brown_soft_scale soft_shelled_turtle:spiny_softshell,smooth_softshell softener:plasticizer,water_softener
  softwood:pulpwood
  soil:marl,regosol,residual_soil,topsoil,subsoil,alluvial_soil,bog_soil,clay,clunch,desert_soil,caliche,gilgai_soil,gumbo,humus,indurated_clay,laterite,leaf_mold,loam,loess,mud,podzol,prairie_soil,sand,sedimentary_clay,silt,boulder_clay,tundra_soil,wiesenboden
  solanaceous_vegetable:eggplant,bell_pepper,green_pepper,globe_pepper,chilli,tabasco,tomato
  solder:hard_solder,silver_solder,soft_solder
  soldier:cannon_fodder,carbineer,cavalryman,color_bearer,cuirassier,dragoon,redcoat,guardsman,hussar,infantryman,lancer,legionnaire,man_at_arms,marine,militiaman,paratrooper,pistoleer,reservist,tank_driver,territorial
  sole:half_sole,insole,outsole solicitor:fundraiser
  solid:precipitate,plastic,gemstone,natural_glass,opal_glass,optical_glass,crown_glass,soft_glass,ground_glass,lead_glass,safety_glass,soluble_glass,stained_glass,wire_glass,twins,ice,powder,dry_ice,vitrification
  solid_body_substance:eschar,nodule,enamel,cementum solid_solution:austenite,ferrite,martensite soloist:recitalist
  solution:manna,aqueous_solution,bleach_liquor,buffer_solution,collodion,chlorine_water,conjugate_solution,dilution,electrolyte,eluate,formalin,gargle,infusion,injection,isotonic_solution,liquid_bleach,solid_solution,spirits_of_ammonia
  solvent:carbon_tetrachloride,menstruum,remover,alkahest,xylene
  somatic_cell:skin_cell,epithelial_cell,neoplastic_cell,bone_cell,blood_cell,phagocyte,visual_cell,fat_cell,nerve_cell,neurogliacyte,hybridoma,mast_cell,stem_cell,target_cell
  sonograph:echocardiograph,echoencephalograph sophisticate:city_slicker,cosmopolitan soporific:sleeping_pill
  soprano:coloratura,mezzo_soprano sorbate:absorbate,adsorbate sorbent:absorbent_material,adsorbent
  sorcerer:enchanter,exorciser,magus,sorceress,witch_doctor
  sorghum:great_millet,grain_sorghum,sorgo,means_grass,broomcorn souffle:cheese_souffle soul:poltergeist
  sound_recording:phonograph_record,soundtrack,talking_book soundtrack:dubbing,laugh_track
  soup:soup_du_jour,alphabet_soup,consomme,bisque,borsch,barley_water,bouillon,broth,chicken_soup,cock_a_leekie,gazpacho,mock_turtle_soup,mulligatawny,oxtail_soup,pea_soup,petite_marmite,potage,turtle_soup,eggdrop_soup,chowder,wonton_soup,split_pea_soup,green_pea_soup,lentil_soup,vichyssoise
  sour:whiskey_sour sour_cherry:amarelle,morello,marasca_cherry
  sour_grass:sour_dock,sheep_sorrel,bitter_dock,garden_sorrel source:goldmine
  source_of_illumination:discharge_lamp,electric_lamp,photoflash,fluorescent_lamp,gas_lamp,hurricane_lamp,limelight,neon_lamp,oil_lamp,sodium_vapor_lamp,spirit_lamp,taillight,ultraviolet_lamp
  southern_beech:myrtle_beech,silver_beech,roble_beech,rauli_beech,black_beech,hard_beech
  sovereign:czar,empress,king,mikado space:hair_space space_heater:electric_heater
  spacecraft:lander,lunar_excursion_module,space_capsule,space_shuttle,starship spade:ditch_spade,garden_spade
  spadefoot:western_spadefoot,southern_spadefoot,plains_spadefoot
  spaghetti_sauce:bolognese_pasta_sauce,carbonara,tomato_sauce,marinara
  spaniel:clumber,field_spaniel,springer_spaniel,cocker_spaniel,water_spaniel sparid:sheepshead,pinfish
  sparkling_wine:cold_duck sparrow:house_sparrow,tree_sparrow
  speaker:bullhorn,squawk_box,subwoofer,tannoy,tweeter,woofer spear:assegai,javelin,trident
  specialist:enologist,canonist,criminologist,crystallographer,cultural_attache,dietician,educationist,fingerprint_expert,graphic_designer,graphologist,limnologist,meteorologist,military_attache,optometrist,orientalist,tree_surgeon
  specimen:cytologic_specimen spectacle:bullfight,naumachy
  spectator:browser,cheerer,eyewitness,gawker,moviegoer,ogler,onlooker,playgoer,rubbernecker,snoop,starer,voyeur
  spectrogram:visible_speech spectrograph:sound_spectrograph spectrometer:mass_spectrograph
  spectroscope:spectrometer,spectrograph speech_organ:glottis speedometer:machmeter spendthrift:big_spender
  spermatophyte:balsam,gymnosperm,angiosperm
  spermophile:antelope_squirrel,mantled_ground_squirrel,suslik,flickertail,rock_squirrel,parka_squirrel
  sphecoid_wasp:mason_wasp,digger_wasp,mud_dauber sphenisciform_seabird:penguin sphere:celestial_globe
  spheroid_joint:shoulder_joint,hip_joint
  sphincter:physiological_sphincter,anal_sphincter,urethral_sphincter,bladder_sphincter,musculus_sphincter_ductus_choledochi,musculus_sphincter_ductus_pancreatici,pupillary_sphincter,pyloric_sphincter
  spice:stacte spice_tree:nutmeg,allspice,allspice_tree,clove_tree
  spider:orb_weaving_spider,black_and_gold_garden_spider,barn_spider,garden_spider,comb_footed_spider,black_widow,wolf_spider,trap_door_spider
  spider_crab:giant_crab spider_mite:red_spider spider_orchid:early_spider_orchid
  spiderflower:spider_flower,stinking_clover spike:climbing_iron,piton,pricket
  spike_rush:needle_spike_rush,creeping_spike_rush
  spikemoss:meadow_spikemoss,rock_spikemoss,desert_selaginella,resurrection_plant,florida_selaginella spile:sheet_pile
  spinal_anesthetic:piperocaine
  spinal_nerve:femoral_nerve,phrenic_nerve,cervical_nerve,coccygeal_nerve,lumbar_nerve,sacral_nerve,thoracic_nerve
  spindle_tree:common_spindle_tree,winged_spindle_tree spine:notochord spinel:spinel_ruby,pleonaste
  spinel_ruby:almandine,balas,rubicelle spinning_machine:spinning_frame,spinning_jenny,spinning_wheel,throstle
  spiny_finned_fish:reef_squirrelfish,deepwater_squirrelfish,soldierfish,anomalops,flashlight_fish,boarfish,stickleback,batfish,goosefish,toadfish,frogfish,sargassum_fish,percoid_fish,remora,dolphin,silversides,barracuda,angelfish,sand_lance,dragonet,scorpaenoid,plectognath,righteye_flounder,holibut,lefteye_flounder,tonguefish,sand_sole,hogchoker
  spiny_puffer:porcupinefish,balloonfish,burrfish spiral_spring:hairspring spirillum:ratbite_fever_bacterium spirit:soul
  spiritual_being:deity,aeon,angel,fairy,disembodied_spirit
  spiritual_leader:vestal_virgin,bacchante,hazan,clergyman,flamen,lama,patriarch,pope,rabbi,shaman
  spirochete:treponema,borrelia,leptospira spittle_insect:froghopper,meadow_spittlebug,pine_spittlebug
  spitz:chow_chow,keeshond
  spleenwort:black_spleenwort,ebony_spleenwort,black_stem_spleenwort,walking_fern,maidenhair_spleenwort,green_spleenwort,mountain_spleenwort,wall_rue,lobed_spleenwort,lanceolate_spleenwort
  spodumene:kunzite,hiddenite spoilsport:worrier spokesperson:flak_catcher,spokesman,spokeswoman
  sponge_cake:angel_cake,jellyroll sponsor:backer,godparent,guarantor,patroness,tower_of_strength
  spoon:dessert_spoon,runcible_spoon,soupspoon,sugar_spoon,tea_maker spoonbill:common_spoonbill,roseate_spoonbill
  sporangium:megasporangium,microsporangium,eusporangium,leptosporangium,tetrasporangium
  spore:basidiospore,endospore,carpospore,chlamydospore,conidium,oospore,resting_spore,tetraspore,zoospore,fern_seed,pollen,microspore,megaspore,aeciospore,ascospore,zygospore
  sporophyll:megasporophyll,microsporophyll
  sporozoan:sporozoite,trophozoite,merozoite,coccidium,gregarine,haemosporidian,malaria_parasite,haemoproteid,leucocytozoan,piroplasm,sarcosporidian,haplosporidian,actinomyxidian,microsporidian,myxosporidian
  sporting_dog:bird_dog,retriever,vizsla,red_setter,spaniel,wire_haired_pointing_griffon
  sports_equipment:badminton_equipment,baseball_equipment,basketball_equipment,boxing_equipment,clay_pigeon,cricket_equipment,croquet_equipment,golf_equipment,gymnastic_apparatus,hockey_stick,gym_mat,gumshield,spike,sporting_goods
  sports_fan:aficionado,railbird sports_implement:croquet_mallet,cue,polo_mallet sportswear:gym_suit,running_suit
  spot:cabaret,clip_joint,hot_spot,juke spouse:bigamist,bride,consort,helpmate,husband,monogamist,newlywed,polygamist
  spout:gargoyle,nozzle spring:bedspring,coil_spring,leaf_spring,mainspring,spiral_spring springboard:diving_board
  sprout:shoot,leaf_bud,flower_bud,mixed_bud
  spruce:weeping_spruce,white_spruce,black_spruce,oriental_spruce,silver_spruce,red_spruce
  spurge:caper_spurge,sun_spurge,petty_spurge,wild_spurge,snow_on_the_mountain,cypress_spurge,leafy_spurge,hairy_spurge,poinsettia,mole_plant,fire_on_the_mountain,wood_spurge,dwarf_spurge,scarlet_plume,naboom,toothed_spurge
  spy:counterspy,double_agent,espionage_agent,foreign_agent,infiltrator squama:alula square_block:die,ice_cube
  square_knot:reef_knot squash:crookneck squash_vine:pumpkin_vine,summer_squash,winter_squash squeezer:reamer
  squid:loligo,ommastrephes,architeuthis squinch:trumpet_arch squire:armiger
  squirrel:tree_squirrel,spermophile,eastern_chipmunk,baronduki,southern_flying_squirrel,northern_flying_squirrel,taguan
  stabiliser:gyrostabilizer,outrigger stable:livery_stable
  stable_gear:bar_bit,bridle,bridoon,caparison,cinch,curb_bit,halter,hame,martingale,saddle_blanket,snaffle
  stadium:coliseum,bullring,circus,domed_stadium,football_stadium,hippodrome
  staff:alpenstock,crutch,distaff,flagstaff,pikestaff,quarterstaff staff_officer:quartermaster_general
  stage:downstage,mise_en_scene,proscenium,theater_stage,offstage stage_director:art_director stage_set:scenery
  stagehand:property_man,sceneshifter staghorn_fern:common_staghorn_fern
  stain:gentian_violet,methylene_blue,counterstain stairs:ladder
  stairway:backstairs,companionway,escalator,fire_escape,flight,ghat stallion:studhorse
  stamp_mill:stamp_battery,quartz_battery stand_in:locum_tenens,stunt_man,surrogate standard_cell:cadmium_cell
  star:binary_star,fixed_star,giant_star,lodestar,multiple_star,neutron_star,nova,red_dwarf,red_giant,supergiant,supernova,variable_star,white_dwarf
  starch:arum,cassava,arrowroot,cornstarch,sago,amyloid starling:common_starling,rose_colored_starling,myna
  starter:kick_starter statesman:stateswoman statue:herm,nude_sculpture,terminus steak:fish_steak,beefsteak
  steam:live_steam steam_bath:sauna steamboat:showboat steamship:paddle_steamer,tramp_steamer
  steel:alloy_steel,austenitic_steel,case_hardened_steel,carbon_steel,crucible_steel,chisel_steel,hard_steel,medium_steel,mild_steel,quenched_steel,structural_steel
  steel_mill:rolling_mill steeple:pinnacle steering_system:helm,power_steering
  stem:gynophore,carpophore,cornstalk,funicle,petiolule,sugarcane,rattan_cane,shallot,squill,sporangiophore,cutting,tuber,rhizome,rachis,beanstalk,cladode,caudex,stipe,flower_stalk,petiole,spadix,bulbil,corm,branch,culm,haulm,tree_trunk
  stem_cell:hematopoeitic_stem_cell step:corbel_step step_up_transformer:cascade_transformer
  stepchild:stepdaughter,stepson stephanotis:waxflower stepparent:stepfather,stepmother sterculia:kalumpang
  stereo:ghetto_blaster,quadraphony stereoscopic_picture:anaglyph steroid:ketosteroid,bile_acid,cardiac_glycoside
  steroid_hormone:progestin,androgen,estrogen,corticosteroid,anabolic_steroid sterol:cholesterol,ergosterol
  stethoscope:fetoscope
  stew:pottage,bigos,olla_podrida,mulligan_stew,purloo,goulash,hotchpotch,hot_pot,oyster_stew,lobster_stew,lobscouse,fish_stew,fricassee,beef_stew,ragout,ratatouille,pot_au_feu,slumgullion
  stick:club,divining_rod,fiddlestick,linstock,matchstick,maulstick,singlestick,stob,swizzle_stick,walking_stick
  stickleback:three_spined_stickleback,ten_spined_stickleback stickweed:beggar_lice
  stiltbird:black_necked_stilt,black_winged_stilt,white_headed_stilt
  stimulant:amphetamine,analeptic,aphrodisiac,kat,methylphenidate,popper stingray:roughtail_stingray,butterfly_ray
  stinkhorn:common_stinkhorn,dog_stinkhorn,stinky_squid stitch:crochet_stitch,knitting_stitch,sewing_stitch
  stock_exchange:curb_market,over_the_counter_market stock_trader:profit_taker,stockjobber
  stockholder:stockholder_of_record stocking:boothose,nylons,support_hose stockman:breeder,cattleman,sheepman
  stoma:germ_pore,hydathode,lenticel stomach:craw,rumen,second_stomach,psalterium,abomasum stomatopod:mantis_shrimp
  stone_pit:chalkpit,gravel_pit stone_wall:dry_stone_wall stonecrop:wall_pepper stonework:cyclopean_masonry
  stony_coral:brain_coral,staghorn_coral,mushroom_coral stooge:pushover
  stool:campstool,cutty_stool,footstool,milking_stool,music_stool,step_stool,taboret
  storage_battery:lead_acid_battery,nicad,nickel_iron_battery storage_space:cache,wine_cellar,stacks
  store:barbershop,bazaar,betting_shop,bodega,bookshop,boutique,building_supply_store,butcher_shop,chain_store,cleaners,clothing_store,commissary,computer_store,confectionary,convenience_store,deli,drugstore,florist_shop,gift_shop,hardware_store,head_shop,junk_shop,millinery,package_store,pawnshop,pet_shop,pizzeria,repair_shop,beauty_salon,shoe_shop,specialty_store,sales_booth,thriftshop,tobacco_shop,toyshop
  storehouse:dump,granary,powder_store,railhead,treasure_house storeroom:lumber_room,pantry,stockroom,strongroom
  storey:ground_floor,loft,mezzanine_floor
  stork:white_stork,black_stork,adjutant_bird,marabou,openbill,saddlebill,policeman_bird,flinthead
  storksbill:redstem_storksbill,musk_clover storm_petrel:stormy_petrel
  stove:cookstove,electric_range,potbelly_stove,spirit_stove straightaway:homestretch
  strainer:colander,sieve,tea_strainer strait:narrow strand:ply,rope_yarn stranger:outsider strangler:pitch_apple
  strap:bootstrap,cheekpiece,chin_strap,crupper,latchet,noseband,rein,strop
  strap_fern:cow_tongue_fern,narrow_leaved_strap_fern strategist:market_strategist stratus:altostratus
  stream:distributary,tributary,headstream,rivulet,tidal_river streambed:dry_wash
  street:alley,cross_street,local_road,main_street,mews,side_street street_corner:blind_corner
  street_urchin:gamine,street_arab streetcar:horsecar streptomyces:potato_scab_bacteria string:chalk_line,packthread
  stringed_instrument:banjo,double_bass,bowed_stringed_instrument,cello,chordophone,dulcimer,guitar,harp,koto,psaltery,samisen,sitar,ukulele,viola,violin,zither
  stringybark:white_stringybark strobilus:fir_cone,galbulus,pinecone
  stromateid_fish:dollarfish,palometa,harvestfish,driftfish,barrelfish strongbox:cashbox,safe,safe_deposit
  stronghold:bastion,blockhouse,hold,keep strongroom:bank_vault structural_member:beam,bracing,sill,upright,wall_plate
  structure:abutment_arch,amphitheater,auditorium,baggage_claim,balcony,barbette,bascule,boarding,bodywork,breakfast_area,bridge,broken_arch,building_complex,bullpen,burial_mound,camber_arch,catchment,chancel,choir,choir_loft,coil,colonnade,corbel_arch,corner,cross,dead_air_space,deathtrap,defensive_structure,dining_area,embankment,enclosure,entablature,erection,establishment,false_bottom,flat_arch,storey,fountain,fuselage,goalmouth,hideaway,high_altar,house_of_cards,housing,jungle_gym,lamination,landing_place,loggia,observation_tower,masonry,memorial,nave,obelisk,obstruction,orchestra_pit,organ_loft,panopticon,partition,pier_arch,weapons_platform,pointed_arch,post_and_lintel,prefab,press_gallery,projection,proscenium_arch,public_works,pull_off,quadrangle,rampant_arch,round_arch,rowlock_arch,safety_arch,scoinson_arch,second_balcony,segmental_arch,set_back,shelter,shouldered_arch,skeen_arch,skew_arch,snowbank,squinch,storage_space,superstructure,supporting_structure,threshing_floor,totem_pole,transept,trestlework,trimmer_arch,triumphal_arch,four_centered_arch,turnaround,vaulting,ways,wellhead,wind_tunnel
  stucco:render
  student:art_student,catechumen,collegian,crammer,law_student,medical_student,nonreader,overachiever,seminarian,sixth_former,skipper,underachiever
  studio:atelier,broadcasting_studio,recording_studio stupid:berk,dunce,klutz sturgeon:beluga stylus:phonograph_needle
  styrax:snowbell styrene:polystyrene
  subatomic_particle:virion,alpha_particle,beta_particle,boson,deuteron,elementary_particle,fermion,ion,magnetic_monopole,micelle,prion,virino,scintilla,superstring,thermion
  sublimate:mercuric_chloride submachine_gun:burp_gun,light_machine_gun
  submarine:attack_submarine,auxiliary_research_submarine,fleet_ballistic_missile_submarine,nautilus
  submersible:bathyscaphe,bathysphere,diving_bell,minisub submersible_warship:submarine
  subordinate:bottom_dog,second_fiddle
  subshrub:darling_pea,blue_star,periwinkle,wild_sarsaparilla,petty_morel,bristly_sarsaparilla,bloodleaf,desert_plume,matilija_poppy,burdock,marguerite_daisy,wormwood,sagebrush,bur_marigold,basket_flower,star_thistle,knapweed,matchweed,guayule,wild_quinine,chaffweed,thrift,sea_lavender,corchorus,diapensia,loosestrife,deer_grass,tutsan,orange_grass,klammath_weed,false_heather,beach_heather,partridge_pea,sicklepod,tick_trefoil,sweet_vetch,sulla,horseshoe_vetch,compass_plant,coral_gem,bacon_and_eggs,wild_lupine,restharrow,hoary_pea,princess_feather,eriogonum,mountain_avens,avens,twinflower,milkwort,caltrop,pachysandra,phlomis,germander,blue_curls,eryngo
  succulent:sour_fig,livingstone_daisy,lithops,living_granite,aloe succus:cancer_juice,digestive_juice sucrose:galactose
  suction_pump:stomach_pump,sump_pump suet_pudding:spotted_dick suffragist:suffragette
  sugar:caramelized_sugar,lump_sugar,sugarloaf,granulated_sugar,brown_sugar
  suit:business_suit,double_breasted_suit,pinstripe,single_breasted_suit,slack_suit,zoot_suit
  suitcase:carpetbag,garment_bag,gripsack,overnight_bag,portmanteau suitor:prince_charming suksdorfia:violet_suksdorfia
  sulcus:central_sulcus,lateral_cerebral_sulcus,parieto_occipital_sulcus,calcarine_sulcus
  sulfa_drug:sulfacetamide,sulfadiazine,sulfamethazine,sulfamethoxazole,sulfanilamide,sulfapyridine,sulfisoxazole
  sulfate:barium_sulphate,copper_sulfate,magnesium_sulfate,sodium_lauryl_sulphate,sodium_sulphate,zinc_sulfate
  sulfide:pyrites,hydrogen_sulfide,iron_disulfide,cadmium_sulfide,zinc_sulfide sulfonate:alkylbenzenesulfonate
  sulfonylurea:tolazamide,tolbutamide sulfur:brimstone
  sumach:fragrant_sumac,smooth_sumac,dwarf_sumac,sugar_bush,staghorn_sumac,squawbush summer_camp:day_camp
  summer_squash:yellow_squash,marrow_squash,cymling,spaghetti_squash sunfish:crappie
  sunflower:swamp_sunflower,common_sunflower,giant_sunflower,showy_sunflower,prairie_sunflower sunhat:pith_hat
  sunstone:goldstone superior:foreman,supervisor supermarket:hypermarket superstructure:deck_house
  supervisor:bell_captain,counsellor,den_mother,theater_director,overseer,oyabun,proctor,research_director,stage_manager,system_administrator,taskmaster,trail_boss
  supplement:auto_accessory,computer_accessory,fitting,trimmings supplicant:beadsman
  supplier:black_marketeer,caterer,distributor,purveyor,recruiter,stockist,sutler supply_chamber:cartridge_holder
  support:abutment,buttress,foundation,plinth,prop support_column:lally
  supporter:anglophile,believer,cheerleader,corporatist,enthusiast,free_trader,functionalist,loyalist,philhellene,seconder,subscriber,well_wisher,upholder,voucher
  supporting_structure:framework,skeletal_frame,support supporting_tower:trestle suppressor_gene:tumor_suppressor_gene
  supremacist:white_supremacist sura:mid_calf
  surface:gameboard,edge,front,horizontal_surface,larboard,nearside,obverse,plasterwork,verso,silver_screen,sidewall,soffit,spandrel,starboard,stern,superficies,tail_assembly,tread,upper_surface,vertical_surface,work_surface
  surfperch:rainbow_seaperch surgeon:amputator,cosmetic_surgeon,neurosurgeon surgeonfish:doctorfish
  surgical_instrument:curette,dermatome,dilater,hemostat,photocoagulator,probe,retractor,trepan
  surgical_knife:catling,scalpel surveying_instrument:alidade,clinometer,plane_table,range_pole,theodolite
  surveyor:locator suspect:murder_suspect,rape_suspect,robbery_suspect suspension:slurry,resuspension,mash,vapor
  sutura:coronal_suture,frontal_suture,intermaxillary_suture,internasal_suture,lamboid_suture,occipitomastoid_suture,parietomastoid_suture,sagittal_suture
  swallow:barn_swallow,cliff_swallow,tree_martin,white_bellied_swallow,martin
  swan:coscoroba,cygnet,mute_swan,whooper_swan,tundra_swan,trumpeter_swan,black_swan
  sweat_gland:apocrine_gland,eccrine_gland sweater:slipover,turtleneck sweet_cherry:heart_cherry,gean
  sweet_cider:mulled_cider sweet_melon:cantaloup,winter_melon,net_melon sweet_orange:navel_orange
  sweet_pickle:bread_and_butter_pickle sweet_potato_whitefly:poinsettia_strain,cotton_strain
  sweet_roll:cross_bun,bear_paw,cinnamon_roll,honey_bun,pinwheel_roll,danish sweetening:aspartame,saccharin,syrup
  sweetheart:ladylove,sugar_daddy,valentine swift:chimney_swift,swiftlet swimmer:backstroker,breaststroker,skinny_dipper
  swimming_crab:lady_crab swimsuit:maillot,swimming_trunks swindler:clip_artist,confidence_man,welcher
  swine:sow,razorback,wild_boar,babirusa,warthog swing:trapeze swing_door:batwing
  switch:commutator,cutout,ignition_switch,push_button,selector_switch,three_way_switch,time_switch,toggle_switch
  swob:dustmop,sponge_mop sword:broadsword,cavalry_sword,cutlas,falchion,fencing_sword,rapier sword_fern:basket_fern
  sycophant:apple_polisher,goody_goody synapse:neuromuscular_junction
  synapsid:therapsid,ictodosaur,pelycosaur,edaphosaurus,dimetrodon synchrotron:cosmotron
  synovial_joint:mandibular_joint,knee,gliding_joint,elbow,ginglymus,knuckle,spheroid_joint,pivot_joint
  synthetic:phosphor,synthetic_rubber
  synthetic_resin:acrylic_resin,polyethylene,allyl_resin,urea_formaldehyde_resin,alkyd,phenolic_resin,epoxy,melamine_resin,polyester_fiber,vinyl_polymer
  synthetic_rubber:silicone_rubber,neoprene,buna,butyl_rubber syringe:douche,hypodermic_syringe
  syrup:sugar_syrup,molasses,sorghum_molasses,treacle,grenadine,maple_syrup,corn_syrup
  system:communication_system,computer_system,containment,control_system,data_system,drainage_system,exhaust_system,explosive_detection_system,explosive_trace_detection,guidance_system,assemblage,inertial_guidance_system,lockage,maze,mechanical_system,navigational_system,electronic_network,propulsion_system,reticle,reticulation,scaffolding,security_system,selsyn,solar_thermal_system,sprinkler_system,synchromesh
  table:altar,booth,breakfast_table,card_table,conference_table,console_table,dressing_table,drop_leaf_table,gaming_table,gueridon,kitchen_table,operating_table,pedestal_table,pier_table,platen,pool_table,table_tennis_table,tea_table,trestle_table,worktable
  table_knife:butter_knife,case_knife,fish_knife,steak_knife table_linen:damask,tray_cloth table_wine:vin_ordinaire
  tablecloth:tea_cloth tableland:mesa tablet:abacus,slate
  tableware:crockery,eating_utensil,dinnerware,flatware,gold_plate,service,silver_plate,tea_service
  tabulator:pulse_counter tachometer:tachograph tack:carpet_tack,thumbtack,tintack taco:chicken_taco
  taffy:molasses_taffy tail:bobtail,caudal_appendage,uropygium,oxtail,scut tail_feather:sickle_feather tailor:fitter
  talc:soapstone,rensselaerite
  talker:alliterator,caller_up,prater,conversationalist,dictator,drawler,driveller,tester,inquirer,lisper,mentioner,motormouth,mutterer,narrator,orator,prattler,ranter,reciter,native_speaker,stammerer,talking_head,vociferator,whisperer
  tallow:beef_tallow,dubbin,mutton_tallow tamarin:silky_tamarin,pinche
  tanager:scarlet_tanager,western_tanager,summer_tanager,hepatic_tanager
  tangency:distributor_point,electrical_contact,negative_pole,p_n_junction,positive_pole,short_circuit,sound_bow,wiper_arm
  tangle:hairball tank:cesspool,water_tank,gas_holder,gas_tank,rain_barrel,septic_tank,sump,water_tower
  tanker:supertanker tannin:cutch,catechin tape:adhesive_tape,inkle tape_deck:cassette_deck
  tape_recorder:videocassette_recorder tape_recording:audiotape,videotape taper:candlewick tapeworm:echinococcus
  tarpon:ladyfish tart:quiche,apple_tart,lobster_tart,tartlet tartaric_acid:racemic_acid tartrate:bitartrate
  tarweed:melosa taskmaster:taskmistress tassel:sword_knot taste:morsel,sup taster:wine_taster
  tavern:beer_garden,bucket_shop,public_house,rathskeller,shebeen taxi:gypsy_cab,minicab taxpayer:ratepayer
  tea:cambric_tea,cuppa,herb_tea,ice_tea,sun_tea tea_leaf:black_tea,green_tea,oolong
  teacher:art_teacher,catechist,dancing_master,demonstrator,docent,governess,instructress,math_teacher,missionary,music_teacher,preceptor,reading_teacher,riding_master,schoolteacher,science_teacher,section_man,teaching_fellow
  teaching_aid:audiovisual teal:greenwing,bluewing,garganey
  tear_gas:chlorobenzylidenemalononitrile,chloroacetophenone,nitrochloromethane teasel:common_teasel,wild_teasel
  teaspoon:iced_tea_spoon technician:dental_technician,soundman,techie,webmaster
  teenager:chebab,mod,pachuco,punk_rocker,young_buck teiid_lizard:whiptail,teju,caiman_lizard
  teleost_fish:soft_finned_fish,goldfish,guppy,cornetfish,pipefish,snipefish,shrimpfish,trumpetfish,salmon,needlefish,flying_fish,halfbeak,saury,spiny_finned_fish,dolphin,tetra,angelfish,ganoid
  telephone:desk_phone,dial_telephone,extension,handset,pay_phone,radiotelephone,speakerphone telephone_receiver:headset
  telephone_wire:telephone_cord telephotograph:radiophotograph
  telescope:astronomical_telescope,collimator,equatorial,solar_telescope,transit_instrument
  television:cable_television,closed_circuit_television,color_television,satellite_television
  television_antenna:rabbit_ears television_camera_tube:iconoscope,orthicon television_equipment:television_camera
  television_reporter:anchorman television_station:television_channel temple:joss_house,pagoda
  temporal_artery:anterior_temporal_artery,intermediate_temporal_artery,posterior_temporal_artery
  temporal_vein:deep_temporal_vein,middle_temporal_vein,superficial_temporal_vein tenant:leaseholder,lodger
  tenderloin:beef_tenderloin,pork_tenderloin tendon:hamstring tendril:cirrus tennis_player:tennis_pro
  tenrec:tailless_tenrec tensor:tensor_tympani
  tent:backpacking_tent,bell_tent,cabana,canvas_tent,cottage_tent,fly_tent,lean_to_tent,mountain_tent,pavilion,pop_tent,praetorium,pup_tent,pyramidal_tent,tepee,tupik,two_man_tent,umbrella_tent
  tent_caterpillar:forest_tent_caterpillar tentacle:feeler,barbel teres:teres_major,teres_minor termagant:virago,yenta
  terminal:air_terminal,bus_terminal,subway_station termite:dry_wood_termite tern:sea_swallow terpene:limonene
  terrapin:diamondback_terrapin
  terrier:bullterrier,rat_terrier,fox_terrier,wirehair,cairn,schnauzer,chrysanthemum_dog,silky_terrier,soft_coated_wheaten_terrier
  terrorist:suicide_bomber tessera:tessella test_rocket:sounding_rocket testator:devisor,testatrix
  testis:cobblers,undescended_testis tetracycline:demeclocycline_hydrochloride,minocycline tetrapod:quadruped
  tetrasaccharide:stachyose textile_machine:knitting_machine,loom,spinning_machine textile_mill:cotton_mill
  thalamostriate_vein:superior_thalamostriate_vein,inferior_thalamostriate_vein thallus:crustose_thallus
  theater_curtain:safety_curtain theater_director:stage_director theater_light:footlights
  theater_stage:boards,thrust_stage theist:polytheist theodolite:tachymeter
  theologian:eschatologist,futurist,presentist,preterist
  therapist:naprapath,chiropractor,curandera,curandero,electrotherapist,herbalist,naturopath,osteopath,physical_therapist,psychotherapist,sangoma,speech_therapist
  therapsid:cynodont,dicynodont
  thermometer:alcohol_thermometer,candy_thermometer,cryometer,dry_bulb_thermometer,gas_thermometer,maximum_and_minimum_thermometer,meat_thermometer,mercury_thermometer,oven_thermometer,pyrometer,resistance_thermometer,reversing_thermometer,self_registering_thermometer,telethermometer,thermocouple,thermoelectric_thermometer,thermometrograph,thermopile,wet_bulb_thermometer
  thermoplastic:saran,celluloid thermostat:cryostat,pyrostat
  theropod:ceratosaur,carnosaur,tyrannosaur,allosaur,compsognathus,herrerasaur,eoraptor,megalosaur,ornithomimid,maniraptor
  thiazide:chlorothiazide,hydrochlorothiazide,hydroflumethiazide,trichlormethiazide thiazine:phenothiazine
  thief:bandit,shoplifter,burglar,dacoit,embezzler,ghoul,graverobber,holdup_man,larcenist,pickpocket,pirate,plunderer,robber,rustler,safebreaker,snatcher,sneak_thief
  thigh:lap thimbleweed:longheaded_thimbleweed thing:flagship,standby,variation,wobbler thiobacillus:thiobacteria
  thistle:welted_thistle,musk_thistle,carline_thistle,plume_thistle,field_thistle,melancholy_thistle,sweet_sultan,cotton_thistle,golden_thistle
  thorium:radiothorium thorn:glochidium thorn_apple:jimsonweed
  thoroughfare:avenue,blind_alley,one_way_street,street,two_way_street
  thread:dental_floss,floss,lisle_thread,nap,purl,warp,woof,worsted_yarn threadfin:barbu thrift:cliff_rose
  thrips:tobacco_thrips,onion_thrips thrombolytic:tissue_plasminogen_activator
  throne:cathedra,mercy_seat,musnud,peacock_throne thyme:common_thyme,wild_thyme
  thyroid_hormone:calcitonin,thyroxine,triiodothyronine
  thyroid_vein:inferior_thyroid_vein,middle_thyroid_vein,superior_thyroid_vein thysanopter:thrips
  thysanuran_insect:bristletail,silverfish,jumping_bristletail tibialis:tibialis_anticus,tibialis_posticus
  tick:hard_tick,soft_tick tick_trefoil:beggarweed tie:bolo_tie,bow_tie,four_in_hand,old_school_tie,string_tie
  tiered_seat:bleachers,grandstand,reviewing_stand tiger:tigress tightrope:high_wire tights:pantyhose tile:tessera
  timber_rattlesnake:canebrake_rattlesnake timepiece:atomic_clock,sandglass,sundial,timer timer:chronograph,stopwatch
  tineid:clothes_moth,carpet_moth tineoid:tineid,gracilariid tipster:racetrack_tout
  tire:car_tire,pneumatic_tire,wagon_tire tisane:camomile_tea
  tissue:skin,animal_tissue,bone,clavicle,mandible,patella,rib,scapula,sternum,tooth,vertebra,spleen,nerve,skull,hamstring,femur,humerus,radius,ulna,fibula,tibia
  tissue_layer:trophoblast,chorioallantois,glomerular_capsule,axolemma,basilar_membrane,fetal_membrane,choroid,ciliary_body,cornea,eardrum,endocranium,endosteum,ependyma,fertilization_membrane,hyaloid_membrane,intima,meninx,mucous_membrane,periosteum,perithelium,retina,sarcolemma,semipermeable_membrane,serous_membrane,synovial_membrane,tunica
  tissue_paper:cigarette_paper,facial_tissue,toilet_tissue
  titmouse:chickadee,tufted_titmouse,blue_tit,bushtit,wren_tit,verdin toadfish:oyster_fish toadflax:blue_toadflax
  toast:cinnamon_toast,orange_toast,zwieback toastmaster:toast_mistress
  tobacco:rappee,roll_of_tobacco,smoking_mixture,latakia
  tobacco_plant:flowering_tobacco,common_tobacco,wild_tobacco,tree_tobacco
  tobacco_user:chain_smoker,cigarette_smoker,cigar_smoker,pipe_smoker tocopherol:alpha_tocopheral
  toe:big_toe,hammertoe,little_toe toenail:ingrown_toenail toga:toga_virilis toggle_switch:dual_inline_package_switch
  toilet:washroom,water_closet toilet_powder:talcum_powder toilet_tissue:toilet_roll
  toiletry:antiperspirant,araroba,baby_powder,bath_oil,bath_salts,cosmetic,emollient,deodorant,face_powder,hairdressing,hair_spray,lotion,hair_mousse,perfume,shaving_cream,shaving_foam,toilet_powder
  token:subway_token tom:gib tomato:beefsteak_tomato
  tomograph:computerized_axial_tomography_scanner,positron_emission_tomography_scanner tongs:fire_tongs,ice_tongs
  tool:abrader,battering_ram,bender,center_punch,clincher,cutting_implement,eolith,gang,garden_tool,grapnel,hand_tool,hatchel,hayfork,neolith,paleolith,pounder,plow,punch_pliers,rammer,saw_set,shaping_tool,tamp,upset
  tool_steel:high_speed_steel
  tooth:conodont,pearly,carnassial_tooth,front_tooth,back_tooth,malposed_tooth,permanent_tooth,primary_tooth,canine_tooth,premolar,incisor,molar
  toothbrush:electric_toothbrush
  toothed_whale:sperm_whale,pygmy_sperm_whale,dwarf_sperm_whale,beaked_whale,common_dolphin,bottlenose_dolphin,porpoise,killer_whale,pilot_whale,river_dolphin,white_whale
  topmast:fore_topmast,main_topmast,royal_mast,topgallant_mast topminnow:mosquitofish,platy,mollie
  topping:glaze,meringue,whipped_cream topsail:fore_topsail torch:flambeau
  tormentor:harasser,blighter,tantalizer,witch_hunter torpedo_boat:mosquito_boat tortilla_chip:nacho
  tortoise:giant_tortoise,gopher_tortoise,desert_tortoise tortricid:leaf_roller,tea_tortrix,orange_tortrix,codling_moth
  torturer:flogger tossed_salad:green_salad,combination_salad tostada:bean_tostada toucan:toucanet tourist:sightseer
  tourmaline:schorl towel:bath_towel,beach_towel,dishtowel,hand_towel,paper_towel,roller_towel toweling:huck
  tower:barbican,bell_tower,church_tower,clock_tower,control_tower,high_rise,minaret,mooring_tower,power_pylon,pylon,shot_tower,silo,steeple,supporting_tower,turret,watchtower
  towhee:chewink,green_tailed_towhee towner:townee,townie
  toxin:animal_toxin,bacterial_toxin,cytotoxin,endotoxin,exotoxin,hepatotoxin,nephrotoxin,neurotoxin,plant_toxin
  toy:cockhorse,hula_hoop,jack_in_the_box,jumping_jack,kaleidoscope,pinata,pinwheel_wind_collector,playhouse,pogo_stick,popgun,sandpile,seesaw,playground_slide,slingshot,stick_horse,whirligig,train_set,water_pistol,yo_yo
  toy_dog:toy_spaniel,toy_terrier toy_spaniel:papillon tracery:fan_tracery
  track:collision_course,inside_track,spoor,swath tracked_vehicle:half_track,snowmobile
  tract:respiratory_tract,urinary_tract trade_rat:dusky_footed_woodrat
  trader:art_dealer,barterer,bibliopole,cheesemonger,costermonger,cutler,draper,fishmonger,horse_trader,hardwareman,mercer,seedsman,slopseller,stamp_dealer,stock_trader
  trading_card:baseball_card traffic_cop:crossing_guard,pointsman traffic_lane:bus_lane,fast_lane,slow_lane
  trailer:camper_trailer,mobile_home trailer_truck:tandem_trailer
  train:boat_train,car_train,freight_train,hospital_train,mail_train,passenger_train,streamliner,subway_train
  train_station:whistle_stop trainee:cadet trainman:brakeman,signalman,yardman
  traitor:collaborationist,fifth_columnist,traitress tramp:dosser tranquilizer:major_tranquilizer,minor_tranquilizer
  transaminase:glutamic_oxalacetic_transaminase transdermal_patch:estradiol_patch
  transducer:phone,electro_acoustic_transducer,headset,speaker,microphone,photoelectric_cell
  transducing_vector:liposomal_delivery_vector,viral_delivery_vector transferase:ribonuclease,transaminase
  transferer:transferor transformer:step_down_transformer,step_up_transformer,voltage_regulator
  transistor:field_effect_transistor,p_n_p_transistor transit_line:bus_line,trolley_line
  transmission:automatic_transmission,hydraulic_transmission,standard_transmission
  transmission_mechanism:airborne_transmission,direct_transmission,indirect_transmission
  transparency:lantern_slide,viewgraph
  transparent_gem:aquamarine,chrysoprase,emerald,moonstone,morganite,peridot,ruby,sapphire,tourmaline
  transparent_substance:hyaline
  transportation_system:air_transportation_system,highway_system,public_transit,short_line,telpherage
  trap:brail,fishnet,flytrap,lobster_pot,mousetrap,pitfall,pound_net,noose,steel_trap,entanglement
  trapper:coureur_de_bois
  traveler:absentee,advancer,air_traveler,arrival,ascender,business_traveler,bearer,descender,flier,intruder,lunger,migrant,motorcyclist,musher,puller,pursuer,shover,raftsman,slapper,natator,shadower,transferer,transient,traverser,trekker,voyager,walloper,journeyer
  traveling_salesman:tallyman tray:alms_dish,cafeteria_tray,cheeseboard,icetray,salver,tea_tray
  treasurer:bursar,chamberlain,state_treasurer treble_recorder:tabor_pipe
  tree:yellowwood_tree,negro_pepper,anise_tree,zebrawood_tree,granadilla_tree,acacia,coralwood,albizzia,conacaste,inga,ice_cream_bean,guama,lead_tree,nitta_tree,manila_tamarind,dita,ivory_tree,screw_pine,lacebark,ribbon_tree,tulipwood_tree,red_silk_cotton_tree,shaving_brush_tree,silver_quandong_tree,calabur_tree,breakax,bottle_tree,phoenix_tree,mayeng,obechi,linden_tree,silver_tree,wheel_tree,scrub_beefwood,casuarina,chestnut_tree,oak_chestnut,giant_chinkapin,tanbark_oak,southern_beech,alder_tree,hornbeam,hop_hornbeam,fringe_tree,ash_tree,devilwood,dhawa,button_tree,bayberry,gum_tree,calaba,laurelwood,clusia,rose_chestnut,souari,dipterocarp,ketembilla,chaulmoogra,idesia,fig_tree,hackberry,grass_tree,bonduc_tree,peachwood,brazilian_ironwood,shingle_tree,msasa,cassia,locust_tree,bonduc,palo_verde,angelim,camwood,dhak,rosewood_tree,sissoo,kingwood_tree,cocobolo,blackwood_tree,coral_tree,gliricidia,millettia,tolu_tree,necklace_tree,fish_fuddle,roble,bloodwood_tree,padauk,red_sanders,carib_wood,scarlet_wisteria_tree,mescal_bean,kowhai,tipu,keurboom,dagame,coffee_tree,chinchona,opepe,lemon_wood,wild_medlar,incense_tree,mahogany_tree,chinaberry_tree,neem,satinwood_tree,silver_ash,lanseh_tree,turreae,lepidobotrys,caracolito,cork_tree,trifoliate_orange,prickly_ash,bitterwood_tree,sandalwood_tree,quandong,aalii,soapberry,aroeira_blanca,pepper_tree,ebony_tree,balata_tree,gutta_percha_tree,marmalade_tree,plane_tree,calabash_tree,princewood,white_mangrove,black_mangrove,snag,timber_tree,treelet,bean_tree,pollard,shade_tree,gymnospermous_tree,angiospermous_tree,fever_tree,bonsai,nakedwood,hazel,tree_of_knowledge
  tree_branch:bough tree_creeper:brown_creeper,wall_creeper tree_cricket:snowy_tree_cricket tree_farm:pinetum
  tree_fern:silver_tree_fern,soft_tree_fern,thyrsopteris,angiopteris tree_shrew:pentail
  tree_squirrel:eastern_grey_squirrel,western_grey_squirrel,fox_squirrel,black_squirrel,cat_squirrel,spruce_squirrel,chickeree
  tree_toad:spring_peeper,canyon_treefrog,chameleon_tree_frog,cricket_frog,chorus_frog,lowland_burrowing_treefrog
  trellis:espalier trematode:liver_fluke,schistosome trench:approach_trench,fire_trench,moat,slit_trench
  tribal_chief:pendragon,sagamore triceps:triceps_brachii trichloride:nitrogen_trichloride
  trichopterous_insect:caddis_fly tricycle:pedicab
  tricyclic:amitriptyline,clomipramine,desipramine,doxepin,imipramine,nortriptyline,protriptyline,trimipramine
  triggerfish:queen_triggerfish trillium:prairie_wake_robin,dwarf_white_trillium,purple_trillium,red_trillium
  trimming:gold_braid,miniver,rickrack trioxide:arsenic tripe:honeycomb_tripe tripod:camera_tripod,easel
  trisaccharide:raffinose triviality:bagatelle trogon:quetzal trombiculid:harvest_mite trombone:sackbut
  trophy:apple_of_discord,booby_prize,bronze_medal,gold_medal,silver_medal trotting_horse:pole_horse
  troublemaker:agitator,disturber,heckler,hellion,hellhound,instigator,loudmouth,prankster,rioter trough:swale
  trouser:bellbottom_trousers,breeches,chino,churidars,cords,blue_jean,jodhpurs,long_trousers,pyjama,pantaloon,pedal_pusher,salwar,slacks,stretch_pants,sweat_pants,trews
  trout:rainbow_trout,sea_trout trowel:brick_trowel,garden_trowel,plastering_trowel,pointing_trowel
  truck:bookmobile,delivery_truck,dump_truck,garbage_truck,laundry_truck,camion,milk_float,moving_van,passenger_van,police_van,sound_truck,tow_truck,trailer_truck,transporter
  true_cedar:deodar true_flycatcher:spotted_flycatcher,thickhead
  true_frog:wood_frog,leopard_frog,bullfrog,green_frog,cascades_frog,goliath_frog,pickerel_frog,tarahumara_frog,grass_frog
  true_pepper:common_pepper,long_pepper,betel,cubeb_vine true_toad:bufo,agua,natterjack,southwestern_toad,western_toad
  true_warbler:sedge_warbler,wren_warbler,tailorbird trumpeter:bugler try_square:set_square trypsin:trypsinogen
  tuba:euphonium,helicon
  tube:gun_barrel,blowgun,blowtube,cannula,capillary_tube,catheter,column,drain,hosepipe,inner_tube,pea_shooter,pipage,pipe,silencer,siphon,speaking_tube,stent,drinking_straw,torpedo_tube,venturi,well_point
  tube_shaped_structure:tubule,salpinx,cochlea,artery,aorta,vas,blood_vessel,vein,vena_cava,capillary tuber:yam
  tuberosity:deltoid_tuberosity tuberous_begonia:hybrid_tuberous_begonia tubular_cavity:throat
  tubule:microtubule,nephron,uveoscleral_pathway,seminiferous_tubule,vasa_efferentia
  tulip:dwarf_tulip,lady_tulip,cottage_tulip tulipwood_tree:portia_tree,harpullia tumor_virus:wound_tumor_virus
  tuna:albacore,bonito,bluefin tundra_swan:whistling_swan tunica:albuginea
  tunicate:ascidian,salp,doliolum,larvacean,appendicularia tunnel:catacomb,railroad_tunnel,underpass
  tupelo_tree:water_gum,sour_gum turban_squash:buttercup_squash turbinate_bone:nasal_concha
  turbine:gas_turbine,hydroelectric_turbine,impulse_turbine,reaction_turbine,steam_turbine,wind_turbine
  turkey:turkey_cock turnip:rutabaga turnip_plant:white_turnip,turnip_cabbage
  turnover:apple_turnover,knish,pirogi,samosa turnstone:ruddy_turnstone,black_turnstone
  turtle:sea_turtle,snapping_turtle,mud_turtle,terrapin,red_bellied_terrapin,yellow_bellied_terrapin,cooter,box_turtle,painted_turtle,soft_shelled_turtle
  twenty_two:twenty_two_pistol,twenty_two_rifle twin:fraternal_twin,identical_twin two_handed_saw:pitsaw
  type_metal:type_slug typesetting_machine:monotype typewriter:electric_typewriter,portable,stenograph
  typewriter_paper:onionskin typist:touch_typist tyrannid:tyrant_flycatcher,antbird,woodhewer,pitta
  tyrant_flycatcher:kingbird,pewee,phoebe,vermillion_flycatcher,cotinga,scissortail ulnar_nerve:funny_bone
  ultraviolet_lamp:mercury_vapor_lamp umbellifer:wild_parsley umber:raw_umber,burnt_umber umbrella:gamp
  uncle:great_uncle undercarriage:landing_gear
  undergarment:pants,body_stocking,brassiere,camisole,chemise,foundation_garment,garter_belt,long_underwear,petticoat,singlet,underpants,underwear
  undergraduate:co_ed,lowerclassman,senior underpants:bikini_pants,pants,briefs,drawers,pantie
  underwear:lingerie,long_johns underwing:red_underwing unemployed_person:hunger_marcher
  unfortunate:abandoned_person,amputee,desperate,homeless,jonah,languisher,failure,mourner,nympholept,outcast,poor_person,prisoner,schlimazel,sick_person,subsister,victim,weeper
  ungulate:dinocerate,odd_toed_ungulate,horse,stallion,mare,pony,donkey,zebra,rhino,even_toed_ungulate,pig,hippo,cattle,ox,bull,cow,bison,sheep,ewe,ram,goat,antelope,gazelle,deer,moose,camel,llama,alpaca,giraffe
  uniform:livery,military_uniform union_representative:labor_organizer,shop_steward,walking_delegate
  unit:chemical_chain,unit_cell,group,molecule universe:closed_universe,natural_order
  university:city_university,redbrick_university unmarried_woman:signorina,spinster
  unpaid_worker:candy_striper,pledge_taker,vigilante
  unpleasant_person:aggravator,alienator,anathema,bastard,carper,cold_fish,weirdo,cynic,egotist,windbag,grabber,grouch,nitpicker,nudnik,oppressor,pain_in_the_neck,pawer,boor,pharisee,platitudinarian,prima_donna,prude,rotter,flouter,scold,selfish_person,sneak,sneerer,snob,climber,stuffed_shirt,unpleasant_woman,parvenu,upstart,vulgarian,whiner,dirt_ball
  unpleasant_woman:old_bag,frump,she_devil,termagant,hellcat
  unsaturated_fatty_acid:monounsaturated_fatty_acid,polyunsaturated_fatty_acid,ricinoleic_acid,eleostearic_acid
  unskilled_person:apprentice,bootblack,hack,ignoramus,incompetent,beginner,ragpicker,tinkerer,trainee
  unusual_person:aberrant,albino,eccentric,goliath,kook,misfit,rare_bird,transsexual,ugly_duckling
  unwelcome_person:unpleasant_person,ingrate,meddler,disreputable_person,climber,sourpuss,spoilsport,tease,troublemaker,undesirable,villain
  upper_deck:boat_deck,bridge_deck,freeboard_deck,weather_deck upper_surface:ceiling
  upright:telamon,bollard,carrick_bitt,caryatid,corner_post,gatepost,goalpost,hitching_post,hop_pole,jamb,king_post,maypole,newel_post,pilaster,spile,queen_post,rudderpost,scantling,stanchion,standard,stile,support_column,telephone_pole,whipping_post
  upright_piano:spinet upstart:wise_guy uranium_ore:carnotite,uraninite urate:tophus urchin:ragamuffin,street_urchin
  user:consumer,end_user,usufructuary,utilizer,wearer usurper:claim_jumper
  utensil:ceramic_ware,copperware,funnel,kitchen_utensil uterine_cervix:incompetent_cervix
  utility:electrical_system,heating_system,plumbing vacationer:camper,summercater,summercaters
  vaccine:pneumococcal_vaccine,poliovirus_vaccine,proteosome_vaccine vacuum_flask:thermos
  vacuum_tube:acorn_tube,diode,electron_multiplier,gas_discharge_tube,klystron,magnetron,pentode,television_camera_tube,tetrode,triode
  vagrant:beachcomber,tramp valerian:common_valerian valley:dale,glen,gully,hollow,nullah,ravine,rift_valley
  vampire_bat:hairy_legged_vampire_bat vanda:blue_orchid vanilla:vanilla_orchid vapor:steam,water_vapor
  variation:mongrel
  variety_meat:giblet,offal,chicken_liver,goose_liver,sweetbread,stomach_sweetbread,neck_sweetbread,beef_tongue,tripe,chitterlings,haslet,tomalley
  variola_virus:variola_major,variola_minor varnish:shellac_varnish
  vas:artery,aorta,blood_vessel,vein,vena_cava,capillary vascular_bundle:nervure
  vascular_plant:pteridophyte,spermatophyte,halophyte,cultivated_plant,evergreen,deciduous_plant,creeper,woody_plant,geophyte,desert_plant,mesophyte,aquatic_plant,tuberous_plant,bulbous_plant,cormous_plant,psilophyte,psilophyton
  vascular_structure:afterbirth vascular_system:water_vascular_system,portal_system,lymphatic_system,circulatory_system
  vascular_tissue:cambium,vascular_bundle,vascular_ray,xylem,tracheid,phloem,sieve_tube vase:urn
  vasoconstrictor:adrenergic,angiotensin,naphazoline,vasopressor
  vasodilator:amlodipine_besylate,amyl_nitrate,butyl_nitrite,diazoxide,minoxidil,pentaerythritol,tolazoline vat:washtub
  vault:charnel_house vaulting:fan_vaulting veal_roast:breast_of_veal,fricandeau vector:transducing_vector
  vegetable:julienne,raw_vegetable,pulse,potherb,greens,solanaceous_vegetable,root_vegetable,pieplant,cruciferous_vegetable,artichoke_heart,bamboo_shoot,lentil,finocchio
  vegetable_matter:peat
  vegetable_oil:cooking_oil,sweet_oil,canola_oil,coconut_oil,corn_oil,cottonseed_oil,olive_oil,palm_oil,peanut_oil,salad_oil,sesame_oil,soybean_oil,sunflower_oil,walnut_oil,madia_oil
  vegetarian:vegan vegetarianism:macrobiotic_diet
  vehicle:bumper_car,craft,military_vehicle,rocket,skibob,sled,road_roller,wheeled_vehicle veil:chador,face_veil,yashmak
  vein:accessory_cephalic_vein,accessory_hemiazygos_vein,accessory_vertebral_vein,accompanying_vein,anastomotic_vein,angular_vein,anterior_vertebral_vein,appendicular_vein,arcuate_vein_of_the_kidney,auricular_vein,axillary_vein,azygos_vein,basal_vein,basilic_vein,basivertebral_vein,brachial_vein,brachiocephalic_vein,bronchial_vein,cardinal_vein,central_veins_of_liver,central_vein_of_retina,central_vein_of_suprarenal_gland,cephalic_vein,cerebellar_vein,cerebral_vein,cervical_vein,choroid_vein,ciliary_veins,circumflex_vein,clitoral_vein,colic_vein,common_facial_vein,conjunctival_veins,costoaxillary_vein,cutaneous_vein,cystic_vein,digital_vein,diploic_vein,dorsal_scapular_vein,emissary_vein,epigastric_vein,esophageal_veins,ethmoidal_vein,external_nasal_vein,facial_vein,femoral_vein,gastric_vein,gastroomental_vein,genicular_vein,gluteal_vein,hemizygos_vein,hemorrhoidal_vein,hepatic_vein,ileocolic_vein,iliac_vein,iliolumbar_vein,intercapitular_vein,intercostal_vein,intervertebral_vein,jugular_vein,inferior_labial_vein,superior_labial_vein,labial_vein,labyrinthine_vein,lacrimal_vein,laryngeal_vein,lingual_vein,lumbar_vein,maxillary_vein,meningeal_veins,mesenteric_vein,metacarpal_vein,metatarsal_vein,musculophrenic_vein,nasofrontal_vein,oblique_vein_of_the_left_atrium,obturator_vein,occipital_vein,ophthalmic_vein,ovarian_vein,palatine_vein,pancreatic_vein,paraumbilical_vein,parotid_vein,pectoral_vein,perforating_vein,pericardial_vein,peroneal_vein,pharyngeal_vein,phrenic_vein,popliteal_vein,portal_vein,posterior_vein_of_the_left_ventricle,prepyloric_vein,pudendal_vein,pulmonary_vein,radial_vein,renal_vein,sacral_vein,saphenous_vein,scleral_veins,scrotal_vein,sigmoid_vein,spinal_vein,splenic_vein,sternocleidomastoid_vein,stylomastoid_vein,subclavian_vein,sublingual_vein,supraorbital_vein,supratrochlear_vein,temporal_vein,testicular_vein,thalamostriate_vein,thoracoepigastric_vein,thoracic_vein,thyroid_vein,tibial_vein,tracheal_vein,tympanic_vein,ulnar_vein,umbilical_vein,uterine_vein,varicose_vein,vena_bulbi_penis,vena_canaliculi_cochleae,vein_of_penis,vena_bulbi_vestibuli,venae_palpebrales,venae_interlobulares_hepatis,venae_renis,vertebral_vein,vesical_vein,vestibular_vein,vortex_vein,venule
  vein_of_penis:venae_dorsales_penis_superficiales,venae_dorsales_penis_profunda,vena_profunda_penis
  velum:universal_veil,partial_veil vena_cava:inferior_vena_cava,superior_vena_cava
  venae_renis:venae_interlobulares_renis vending_machine:automat
  vendor:ticket_agent,cosmetician,flower_girl,fruiterer,huckster,peddler,drug_peddler,selling_agent,underseller
  venom:kokoi_venom,snake_venom venomous_lizard:beaded_lizard
  venous_sinus:cavernous_sinus,coronary_sinus,sigmoid_sinus,straight_sinus,transverse_sinus vent:smoke_hole
  ventricle:left_ventricle,right_ventricle venule:episcleral_veins,stellate_venule veranda:lanai
  vermifuge:mebendazole,piperazine,tetrachlorethylene vermouth:sweet_vermouth,dry_vermouth
  veronica:field_speedwell,corn_speedwell,germander_speedwell,common_speedwell,purslane_speedwell,thyme_leaved_speedwell
  vertebra:cervical_vertebra,thoracic_vertebra,lumbar_vertebra,sacral_vertebra,coccygeal_vertebra
  vertebrate:goldfish,guppy,fetus,amniote,aquatic_vertebrate,gnathostome,shark,stingray,bird,ostrich,finch,canary,sparrow,robin,crow,raven,magpie,swallow,hawk,falcon,eagle,owl,amphibian,salamander,newt,frog,reptile,turtle,tortoise,lizard,gecko,iguana,chameleon,crocodile,alligator,dinosaur,snake,boa,python,cobra,viper,poultry,chick,rooster,hen,turkey,pigeon,dove,parrot,macaw,budgie,woodpecker,toucan,duck,mallard,goose,swan,mammal,kangaroo,koala,livestock,stork,flamingo,heron,seagull,puffin,pelican,penguin,whale,seal,sea_lion,seahorse,dog,beagle,dachshund,terrier,retriever,spaniel,sheepdog,collie,bulldog,husky,poodle,wolf,fox,cat,tabby,leopard,lion,tiger,cheetah,bear,polar_bear,meerkat,tetrapod,rabbit,rodent,rat,hamster,gerbil,hedgehog,squirrel,chipmunk,beaver,guinea_pig,horse,stallion,mare,pony,donkey,zebra,rhino,pig,hippo,cattle,ox,bull,cow,bison,sheep,ewe,ram,goat,antelope,gazelle,deer,moose,camel,llama,alpaca,giraffe,otter,badger,primate,orangutan,gorilla,chimpanzee,monkey,baboon,lemur,elephant,raccoon,panda,fish,salmon,dolphin,tetra,angelfish
  vertebrate_foot:animal_foot,paw,foot vesicle:lacrimal_sac,dictyosome,bleb,follicle,liposome
  vespertilian_bat:frosted_bat,red_bat,little_brown_bat,cave_myotis,big_brown_bat,serotine,pallid_bat,pipistrelle,eastern_pipistrel,western_pipistrel,jackass_bat,long_eared_bat
  vespid:paper_wasp,hornet,common_wasp,potter_wasp vest:bulletproof_vest vest_pocket:fob
  vestment:alb,cassock,chasuble,humeral_veil,pontifical,surplice vet:horse_doctor
  vetch:tufted_vetch,bitter_betch,spring_vetch,bush_vetch,hairy_vetch
  vetchling:black_pea,grass_vetch,grass_pea,spring_vetchling vibrator:vibrating_reed vibrio:comma_bacillus
  vice_president:executive_vice_president,senior_vice_president
  victim:injured_party,casualty,hunted_person,martyr,muggee,murderee,poor_devil,fair_game,scapegoat victimizer:slaver
  victor:conqueror
  video_display:desktop,dialog_box,digital_display,display_panel,flat_panel_display,foreground,monitor,screen,visual_display_unit
  villain:cad,gallows_bird,rogue,villainess villus:chorionic_villus
  vine:semi_climber,moonseed,clematis,allamanda,star_jasmine,birthwort,bougainvillea,climbing_corydalis,climbing_fumitory,climbing_hempweed,yam_plant,tortoise_plant,wild_yam,black_bryony,gourd_vine,squash_vine,bryony,dishcloth_gourd,bower_actinidia,kiwi_vine,silvervine,passionflower,hop,salsilla,smilax,sarsaparilla,bullbrier,yellow_jasmine,calabar_bean_vine,hog_peanut,groundnut,jack_bean,sword_bean,blue_pea,derris_root,coral_pea,hyacinth_bean,vetchling,everlasting_pea,sweet_pea,heath_pea,yam_bean,winged_bean,kudzu,wisteria,silver_lace_vine,partridgeberry,soapberry_vine,climbing_bittersweet,oriental_bittersweet,evergreen_bittersweet,cross_vine,convolvulus,bindweed,silverweed,dodder,dichondra,morning_glory,ground_ivy,wild_potato,white_potato,potato_vine,root_climber,liana,grapevine,woodbine,true_pepper,cruel_plant,hoya,silk_vine,soma,negro_vine
  vinegar:chili_vinegar,cider_vinegar,wine_vinegar vinifera:chardonnay_grape,malvasia,muscat
  vinyl_polymer:polyvinyl_acetate,polyvinyl_chloride,styrene viol:viola_da_braccio,viola_da_gamba
  violet:sweet_white_violet,tall_white_violet,dog_violet,two_eyed_violet,sweet_violet,pansy_violet,downy_yellow_violet,long_spurred_violet,pale_violet,hedge_violet
  viper:common_viper,asp,puff_adder,gaboon_viper,horned_viper,pit_viper
  vireo:red_eyed_vireo,solitary_vireo,blue_headed_vireo virility_drug:phentolamine,sildenafil,tadalafil,vardenafil
  virus:arbovirus,bacteriophage,plant_virus,animal_virus,slow_virus,tumor_virus,cosmid vise:metalworking_vise,wood_vise
  visionary:idealist visitor:boulevardier,caller,visiting_fireman visual_cell:cone_cell,rod_cell
  visually_impaired_person:aphakic,blind_person,hyperope,myope,presbyope vital_principle:spirit
  vitamin:fat_soluble_vitamin,water_soluble_vitamin vitamin_pill:multivitamin vitriol:battery_acid
  vivarium:aquarium,terrarium viverrine:civet,fossa,genet,mongoose,meerkat vocal_cord:false_vocal_cord,true_vocal_cord
  volatile_storage:random_access_memory volcanic_crater:caldera,maar volcanic_glass:obsidian,pitchstone,tachylite
  volcanic_rock:agglomerate,amygdaloid,dacite,basalt,volcanic_glass,lava,tuff
  vole:grasshopper_mouse,pine_vole,meadow_vole,prairie_vole,water_vole,red_backed_mouse,phenacomys
  voltaic_battery:dry_battery,storage_battery voltaic_cell:dry_cell,mercury_cell,standard_cell,wet_cell
  voltmeter:electronic_voltmeter,millivoltmeter voter:crossover_voter,swing_voter vulgarian:ribald,slob
  vulture:griffon_vulture,bearded_vulture,cathartid
  wading_bird:stork,shoebill,ibis,spoonbill,flamingo,heron,whooping_crane,courlan,limpkin,crested_cariama,chunga,weka,crake,notornis,coot,bustard,button_quail,ortygan,plain_wanderer,shorebird
  wagon:bandwagon,chuck_wagon,covered_wagon,ice_wagon,milk_wagon,wain,water_wagon waist:wasp_waist waist_pack:fanny_pack
  waiter:carhop,counterperson,sommelier waiting_room:cloakroom,departure_lounge waitress:bunny_girl
  wale:garboard,gunwale walking_stick:cane,supplejack walkingstick:diapheromera
  walkway:ambulatory,boardwalk,flagging,promenade,skywalk
  wall:bearing_wall,cavity_wall,chimney_breast,gable,parapet,proscenium_wall,wainscoting wall_socket:power_point
  wall_unit:entertainment_center
  wallaby:common_wallaby,hare_wallaby,nail_tailed_wallaby,rock_wallaby,pademelon,tree_wallaby
  wallboard:beaver_board,fiberboard,plasterboard walleye:blue_pike walnut_tree:butternut,black_walnut
  wanton:light_of_love warder:wardress wardrobe:armoire,clothes_closet,coat_closet
  ware:article_of_commerce,metalware,woodenware warehouse:godown warhead:atomic_warhead
  warrior:brave,centurion,guerrilla,samurai
  warship:aircraft_carrier,battle_cruiser,battleship,capital_ship,corvette,destroyer,destroyer_escort,frigate,guard_ship,guided_missile_cruiser,guided_missile_frigate,ironclad,man_of_war,sloop_of_war,submarine,submersible_warship,surface_ship,torpedo_boat
  wash:color_wash,whitewash wasp:vespid,velvet_ant,sphecoid_wasp,gall_wasp
  waste:impurity,body_waste,filth,sewage,effluent,refuse,pollutant,toxic_waste
  watch:analog_watch,digital_watch,hunting_watch,pendulum_watch,pocket_watch,stem_winder,wrist_watch
  watchman:bank_guard,fire_watcher,lookout_man,night_watchman,patroller,portwatcher watchtower:fire_tower
  water:branch_water water_base_paint:calcimine,casein_paint,gouache,latex_paint,tempera,wash water_bottle:lota
  water_buffalo:carabao water_bug:giant_water_bug,water_scorpion,water_boatman,water_strider water_cart:watering_cart
  water_chestnut:water_caltrop,ling water_cooled_reactor:boiling_water_reactor,pressurized_water_reactor
  water_heater:water_back
  water_lily:fragrant_water_lily,white_lotus,blue_lotus,spatterdock,southern_spatterdock,yellow_water_lily,water_chinquapin,fanwort,water_shield
  water_pimpernel:brookweed water_plantain:ribbon_leaved_water_plantain,narrow_leaved_water_plantain
  water_snake:common_water_snake,grass_snake
  water_soluble_vitamin:choline,inositol,pantothenic_acid,thiamine,cobalamin,riboflavin,pyridoxine,folate,niacin,biotin,bioflavinoid,ascorbic_acid
  water_spirit:undine water_strider:common_pond_skater water_vapor:sea_spray,spindrift waterbuck:kob,lechwe
  watercolor:wash_drawing
  watercraft:bareboat,fishing_boat,galley,ice_yacht,patrol_boat,sailing_vessel,shrimper,trireme,weather_ship
  watercress:mountain_watercress,common_watercress,marsh_cress,great_yellowcress waterfall:cascade,cataract
  waterfowl:anseriform_bird,duck,mallard,goose,horned_screamer,crested_screamer waterleaf:shawny
  watermeal:common_wolffia waterway:mare_clausum,mare_liberum,rapid waterweed:dense_leaved_elodea
  wave:finger_wave,permanent_wave
  wax:bayberry_wax,carnauba_wax,candelilla_wax,ceresin,floor_wax,gondang_wax,montan_wax,pisang_wax,scale_wax,ski_wax,beeswax,cerumen,paraffin,spermaceti,vegetable_wax,shellac_wax
  wax_myrtle:bay_myrtle,candleberry waxwing:cedar_waxwing waxycap:conic_waxycap
  way:access,headrace,industrial_watercourse,passage,raceway,ship_canal,tailrace weakling:namby_pamby,softy,wimp
  weapon:bayonet,bow_and_arrow,brass_knucks,crossbow,fire_ship,flamethrower,halberd,handbow,khukuri,light_arm,longbow,machete,projectile,shiv,stun_gun,tomahawk,trench_knife,vouge,weapon_of_mass_destruction,yataghan
  weapon_of_mass_destruction:bioweapon,chemical_weapon,nuclear_weapon
  weaponry:ammunition,armament,defense_system,gunnery,hardware,naval_weaponry weapons_platform:gun_enclosure
  weather_deck:poop_deck,topside weather_map:wind_rose weathervane:weathercock,wind_tee
  weave:check,open_weave,plain_weave,satin_weave,twill weaverbird:baya,whydah,avadavat,grassfinch
  web_toed_salamander:limestone_salamander webworm:fall_webworm,garden_webworm
  weed:corn_cockle,knawel,corn_spurry,sand_spurry,carpetweed,alligator_weed,yellow_rocket,wormseed_mustard,jointed_charlock,pennycress,common_ragweed,great_ragweed,western_ragweed,thistle,yellow_star_thistle,king_devil,capeweed,bastard_feverfew,oxtongue,orange_hawkweed,threadleaf_groundsel,ragwort,groundsel,cocklebur,nettle,tumbleweed
  weeper:blubberer weevil:snout_beetle,boll_weevil,darkling_beetle,seed_beetle,rice_weevil
  weighing_machine:beam_balance,electronic_balance,microbalance,spring_balance,steelyard,weighbridge welder:spot_welder
  well:artesian_well,driven_well,gas_well,oil_well well_wisher:fellow_traveler western_blackberry:boysenberry,loganberry
  wetland:bog,marsh,swamp wetting_agent:emulsifier,detergent whale:baleen_whale,toothed_whale,narwhal
  whaling_ship:factory_ship wheat:durum,soft_wheat,common_wheat,spelt,emmer,wild_wheat wheat_flour:whole_wheat_flour
  wheatgrass:crested_wheatgrass,dog_grass,bearded_wheatgrass,western_wheatgrass,intermediate_wheatgrass,slender_wheatgrass
  wheel:balance_wheel,bicycle_wheel,buffing_wheel,cartwheel,car_wheel,daisy_print_wheel,driving_wheel,gear,grinding_wheel,handwheel,millwheel,noria,nosewheel,paddlewheel,ratchet_wheel,roller,roulette,rowel,sprocket_wheel,wagon_wheel,waterwheel
  wheelchair:bath_chair,motorized_wheelchair
  wheeled_vehicle:ambulance,baby_buggy,bicycle,boneshaker,bulldozer,bus,taxi,car,railcar,cart,convertible,coupe,fire_engine,forklift,gondola,handcart,hatchback,horse_drawn_vehicle,jeep,limousine,locomotive,motorbike,minivan,motorcycle,motor_scooter,carriage,pickup,rolling_stock,sedan,self_propelled_vehicle,snowmobile,tractor,trailer,tram,tricycle,truck,unicycle,caravan,van,wagon,coaster_wagon,welcome_wagon
  wheeler_dealer:wire_puller wheelwork:gearing whetstone:hone,oilstone whiff:horned_whiff whiner:kvetch
  whip:horsewhip,knout,quirt,riding_crop,scourge,tawse whip_scorpion:vinegarroon
  whip_snake:coachwhip_snake,striped_racer whipstitch:overcast
  whiptail:racerunner,plateau_striped_whiptail,western_whiptail,checkered_whiptail
  whirligig:humming_top,peg_top,whipping_top whisk_fern:skeleton_fork_fern
  whiskey:blended_whiskey,bourbon,corn_whiskey,poteen,rye_whiskey,malt_whiskey,sour_mash_whiskey white_bread:baguette
  white_fox:blue_fox white_man:good_old_boy,squaw_man white_matter:nerve_pathway
  white_oak:swamp_white_oak,valley_oak,bur_oak,durmast,common_oak
  white_pine:eastern_white_pine,western_white_pine,southwestern_white_pine,limber_pine,whitebark_pine
  white_sauce:blanc,cheese_sauce,cream_sauce white_topped_aster:narrow_leaved_white_topped_aster white_wine:hock
  whitefly:citrus_whitefly,greenhouse_whitefly,sweet_potato_whitefly whorehouse:massage_parlor widow:dowager,war_widow
  wife:crown_princess,golf_widow,honest_woman,housewife,marchioness,matron,mayoress,missus,old_lady,sheika,signora,trophy_wife,uxor,vicereine,viscountess
  wig:grizzle,horsehair_wig,periwig wild_apple:wild_crab,garland_crab,prairie_crab wild_ass:kiang,chigetai
  wild_cherry_tree:bird_cherry,black_cherry wild_dog:dingo,dhole,crab_eating_dog,raccoon_dog,hyena_dog
  wild_ginger:black_snakeroot,asarabacca wild_goat:bezoar_goat,markhor,ibex wild_horse:tarpan,warrigal
  wild_indigo:blue_false_indigo,white_false_indigo,indigo_broom wild_man:wolf_boy wild_onion:nodding_onion,crow_garlic
  wild_ox:urus,yak,banteng,gaur,gayal wild_pea:singletary_pea,beach_pea,marsh_pea,common_vetchling
  wild_plum:sloe,goose_plum,chickasaw_plum,beach_plum,holly_leaved_cherry
  wild_sheep:argali,urial,white_sheep,mountain_sheep,aoudad
  wildflower:sagebrush_buttercup,pasqueflower,meadow_rue,sand_verbena,trailing_windmills,red_maids,siskiyou_lewisia,bitterroot,pussy_paw,narrow_leaved_flame_flower,pigmy_talinum,rock_pink,jewels_of_opar,spiny_talinum,woolly_daisy,heartleaf_arnica,false_chamomile,woodland_oxeye,golden_aster,brittlebush,sunray,engelmannia,blue_fleabane,daisy_fleabane,orange_daisy,spreading_fleabane,seaside_daisy,showy_daisy,woolly_sunflower,gaillardia,desert_sunflower,goldenbush,heliopsis,hairy_golden_aster,alpine_gold,dwarf_hulsea,goldfields,hawkbit,edelweiss,north_island_edelweiss,gayfeather,tahoka_daisy,sticky_aster,common_madia,blackfoot_daisy,long_head_coneflower,prairie_coneflower,nodding_groundsel,butterweed,arrowleaf_groundsel,goldenrod,stemless_golden_weed,northern_dune_tansy,stemless_hymenoxys,old_man_of_the_mountain,yellow_salsify,meadow_salsify,pinesap,snow_plant,prairie_gentian,coast_boykinia,leatherleaf_saxifrage,prairie_star,false_alumroot,false_miterwort,kitten_tails,painted_cup,purple_chinese_houses,golden_beard_penstemon,scarlet_bugler,hot_rock_penstemon,shrubby_penstemon,narrow_leaf_penstemon,mountain_pride,balloon_flower,rock_penstemon,cascade_penstemon,wild_carrot
  wildfowl:grouse,quail,partridge
  willow:white_willow,silver_willow,golden_willow,cricket_bat_willow,arctic_willow,weeping_willow,pussy_willow,sallow,peachleaf_willow,almond_willow,hoary_willow,crack_willow,prairie_willow,dwarf_willow,grey_willow,arroyo_willow,shining_willow,swamp_willow,bay_willow,purple_willow,balsam_willow,creeping_willow,silky_willow,dwarf_grey_willow,bearberry_willow,common_osier
  willowherb:fireweed,hairy_willowherb winch:capstan,yarder
  wind_instrument:accordion,bagpipe,tuba,bassoon,brass_instrument,chanter,clarinet,trumpet,drone_pipe,fipple_flute,flute,free_reed_instrument,harmonica,kazoo,oboe,ocarina,organ_pipe,panpipe,pitch_pipe,post_horn,saxophone,trombone,whistle,woodwind
  window:bow_window,casement_window,clerestory,display_window,dormer,dormer_window,double_glazing,double_hung_window,lancet_window,louvered_window,oeil_de_boeuf,picture_window,pivoting_window,porthole,rose_window,sash_window,skylight,sliding_window,stained_glass_window,storm_window,transom
  window_blind:window_shade window_shade:roller_blind
  wine:vintage,red_wine,white_wine,blush_wine,altar_wine,sparkling_wine,claret,dessert_wine,jug_wine,macon,plonk,retsina,table_wine,vermouth,generic_wine,varietal,fortified_wine,mulled_wine
  wine_bottle:bota,jeroboam,magnum,nebuchadnezzar wineglass:flute_glass wing:forewing,haltere,wing_case
  winner:contestee,medalist,upsetter winter_cress:early_winter_cress
  winter_squash:acorn_squash,hubbard_squash,turban_squash,butternut_squash,winter_crookneck,cushaw
  wintergreen:false_wintergreen,lesser_wintergreen,shinleaf,wild_lily_of_the_valley
  wire:baling_wire,barbed_wire,haywire,piano_wire,trip_wire wiring:light_circuit wisteria:silky_wisteria
  witch_doctor:conjure_man witch_hazel_plant:vernal_witch_hazel withy:osier witness:attester,testifier wizard:track_star
  wolf:timber_wolf,white_wolf,red_wolf,coyote wolf_spider:tarantula wolfhound:borzoi
  woman:white_woman,yellow_woman,bachelor_girl,ball_buster,bar_girl,bluestocking,broad,coquette,madam,debutante,divorcee,ex_wife,dominatrix,donna,enchantress,eyeful,geisha,lady_friend,girlfriend,inamorata,jezebel,jilt,maenad,matriarch,mestiza,mistress,mother_figure,nursemaid,nullipara,houri,nymphet,primigravida,prostitute,secundigravida,shiksa,stunner,sylph,tertigravida,unmarried_woman,vestal,widow,wonder_woman
  womanizer:woman_chaser
  wood:bentwood,knotty_pine,larch,cedarwood,douglas_fir,cypress_pine,pencil_cedar,southern_red_cedar,savin,common_juniper,dwarf_juniper,creeping_juniper,drooping_juniper,sequoia,swamp_cypress,pond_cypress,sandarac_tree,sandarac,yellowwood,yew,lancewood,true_tulipwood,zebrawood,cocuswood,sabicu,tulipwood,balsa,silver_quandong,obeche,basswood,briarwood,beechwood,chestnut,fumed_oak,holm_oak,alder,hickory,pecan,pyinma,gumwood,eucalyptus,tupelo,poon,red_lauan,elmwood,brazilwood,logwood,rosewood,kingwood,granadilla_wood,blackwood,quira,ruby_wood,black_locust,fruitwood,lemonwood,incense_wood,mahogany,orangewood,citronwood,guaiac_wood,lignum_vitae,poplar,sandalwood,boxwood,sumac,ebony,sycamore,teak,sapwood,heartwood,burl,brushwood,cabinet_wood,driftwood,log,matchwood,sawdust,wicker,dyewood,hardwood,softwood,raw_wood
  wood_aster:heart_leaved_aster,white_wood_aster,large_leaved_aster wood_duck:wood_drake
  wood_fern:fragrant_cliff_fern,male_fern,marginal_wood_fern,mountain_male_fern
  wood_mint:hairy_wood_mint,downy_wood_mint
  wood_mouse:white_footed_mouse,deer_mouse,cactus_mouse,cotton_mouse,pygmy_mouse
  wood_rabbit:eastern_cottontail,canecutter,marsh_hare wood_rat:dusky_footed_wood_rat,vole,trade_rat,eastern_woodrat
  wood_tar:pine_tar
  wood_warbler:parula_warbler,flycatching_warbler,yellow_warbler,myrtle_warbler,blackpoll,chat,ovenbird,water_thrush,yellowthroat
  woodlouse:pill_bug,sow_bug
  woodpecker:green_woodpecker,downy_woodpecker,flicker,ivorybill,redheaded_woodpecker,sapsucker,wryneck,piculet
  woodscrew:lag_screw,screw_eye woodsia:rusty_woodsia,northern_woodsia,smooth_woodsia woodwind:beating_reed_instrument
  woodwork:cabinetwork,joinery,millwork woodworker:cabinetmaker,carpenter,woodcarver
  woodworking_plane:beading_plane,block_plane,bullnose,chamfer_plane,circular_plane,combination_plane,dovetail_plane,fore_plane,jack_plane,jointer,match_plane,openside_plane,router_plane,scrub_plane,smooth_plane,spokeshave
  woody_plant:summer_cohosh,black_cohosh,fetid_bugbane,melilotus,aralia,combretum,ravenala,milk_vetch,wild_indigo,bush_clover,lupine,bignoniad,gesneriad,figwort,nightshade,lignosae,arborescent_plant,bramble
  woolly_aphid:woolly_apple_aphid,woolly_alder_aphid woolly_bear:woolly_bear_moth woolly_sunflower:golden_yarrow
  work:follow_up,handicraft,ironwork,lacework,lacquerware,leatherwork,masterpiece,metalwork,openwork,polychrome,silverwork,wickerwork,woodwork,work_in_progress,workpiece
  work_animal:beast_of_burden,draft_animal work_of_art:magnum_opus,art_object,pastiche,period_piece,warhorse
  work_surface:tabletop,writing_board workbasket:sewing_basket workbench:lab_bench
  worker:bill_poster,bleacher,boatman,carter,conductress,cornhusker,employable,freelancer,lamplighter,melter,moonlighter,mopper,muzzler,nailer,part_timer,plyer,tugger,quarryman,ragsorter,rent_collector,strikebreaker,seasonal_worker,servant,sheller,shelver,shingler,skilled_worker,striver,solderer,splitter,stainer,sprigger,temp,toiler,throwster,tier_up,tiler,trade_unionist,twiner,unpaid_worker,wallah,washerman,washwoman,window_washer,working_girl,workmate
  working_dog:guard_dog,sheepdog,collie,police_dog,mastiff,bull_mastiff,bulldog,guide_dog,hearing_dog,seizure_alert_dog,sled_dog,husky
  workman:blaster,fuller,gas_fitter,guest_worker,laborer,lacer,mill_hand,miner,mover,packer,paster,porter,rat_catcher,road_mender,roundsman,shearer,sponger,fireman,warehouser
  workplace:beehive,brokerage_house,central,colliery,commodity_exchange,corn_exchange,creamery,drill_site,fishery,fish_farm,smithy,gasworks,glassworks,ironworks,job,launderette,location,lumberyard,oyster_bed,proving_ground,ropewalk,roundhouse,shipyard,shop_floor,stock_exchange,studio,tannery,test_bed,washhouse,waterworks,workshop
  workshop:bindery,bookbindery,brickyard,chop_shop,dye_works,machine_shop,print_shop,sheltered_workshop,turnery
  worktable:drafting_table,workbench
  worm:helminth,woodworm,acanthocephalan,arrowworm,flatworm,ribbon_worm,beard_worm,nematode,annelid
  wormwood:mugwort,southernwood,common_wormwood,sweet_wormwood,field_wormwood,wormwood_sage,beach_wormwood,sea_wormwood
  worshiper:hero_worshiper
  worshipper:theist,devil_worshiper,hadji,monotheist,mystic,numerologist,pantheist,sun_worshiper,theosophist
  wrapping:gift_wrapping,plastic_wrap,record_jacket wrapping_paper:kraft,butcher_paper,gift_wrap
  wrasse:pigfish,hogfish,slippery_dick,puddingwife,bluehead,razor_fish,tautog,cunner wreath:laurel_wreath
  wreckage:flotsam,lagan wren:winter_wren,house_wren,marsh_wren,cactus_wren
  wrench:adjustable_wrench,alligator_wrench,box_wrench,brace_wrench,bulldog_wrench,carriage_wrench,dog_wrench,hook_wrench,lug_wrench,open_end_wrench,pin_wrench,screw_key,socket_wrench,sparkplug_wrench,tap_wrench,torque_wrench
  wrestler:bantamweight,flyweight,sumo_wrestler
  wright:cartwright,millwright,plowwright,shipwright,wagonwright,wheelwright
  writer:abstractor,authoress,biographer,coauthor,compiler,drafter,dramatist,essayist,folk_writer,gagster,ghostwriter,hack_writer,journalist,librettist,lyricist,novelist,pamphleteer,paragrapher,poet,polemicist,rhymer,scenarist,scriptwriter,space_writer,speechwriter,tragedian,wordmonger,word_painter,wordsmith
  writing_board:clipboard,lapboard writing_implement:fusain,cyclostyle,drawing_chalk
  writing_paper:rag_paper,bond_paper,ledger_paper,laid_paper,wove_paper,letter_paper,ola,typewriter_paper,vellum
  wrongdoer:abuser,attacker,barrator,criminal,deceiver,delinquent,defector,first_offender,gonif,transgressor,malfeasant,molester,nonattender,perpetrator,pimp,pirate,backslider,reprobate,sex_offender,shyster,sinner,runner,usurper,war_criminal
  yam_plant:white_yam,cinnamon_vine,air_potato,cush_cush yard:backyard,dooryard,front_yard,playground,side_yard
  yawl:jolly_boat yeast:yeast_cake,bottom_fermenting_yeast,top_fermenting_yeast yellow_eyed_grass:tall_yellow_eye
  yellow_green_algae:conferva yellow_pine:ponderosa,longleaf_pine,shortleaf_pine
  yellowlegs:greater_yellowlegs,lesser_yellowlegs yellowthroat:common_yellowthroat
  yellowwood_tree:gymnospermous_yellowwood,angiospermous_yellowwood yogurt:frozen_yogurt,blueberry_yogurt
  young:hatchling,young_mammal,puppy,cub,young_bird,calf,kitten,foal,piglet,lamb,young_fish young_bird:nestling
  young_fish:brit,parr young_mammal:whelp,wolf_pup,puppy,cub,calf,kitten,foal,piglet,lamb
  young_person:hobbledehoy,schoolchild yucca:soapweed,spoonleaf_yucca,bear_grass zamia:coontie zealot:bigot,dogmatist
  zebra:common_zebra,mountain_zebra zebrawood_tree:arariba,goncalo_alves,marblewood
  zeolite:chabazite,heulandite,natrolite,phillipsite zinc:spelter zinnia:white_zinnia,little_golden_zinnia
  zircon:hyacinth,jargoon zone:zona_pellucida,zonule
  zoologist:entomologist,ethologist,herpetologist,ichthyologist,malacologist,mammalogist,ornithologist,protozoologist
  zoysia:mascarene_grass zygote:heterozygote,homozygote
synonyms: |
  abalone,ear_shell abattis,abatis abattoir,butchery,shambles,slaughterhouse abbess,mother_superior,prioress
  abbot,archimandrite abdomen,belly abdominal,abdominal_muscle,ab
  abducens_muscle,lateral_rectus_muscle,lateral_rectus,rectus_lateralis
  abducent,abducent_nerve,abducens,abducens_nerve,nervus_abducens,sixth_cranial_nerve abelmosk,musk_mallow
  abettor,abetter able_seaman,able_bodied_seaman abolitionist,emancipationist abomasum,fourth_stomach
  abominable_snowman,yeti abominator,loather abortifacient,aborticide,abortion_inducing_drug abortion_pill,mifepristone
  abrasive,abrasive_material abridger,abbreviator abrocome,chinchilla_rat,rat_chinchilla abseiler,rappeller
  absorbent_material,absorbent abstainer,ascetic abstinent,nondrinker abstractionism,abstract_art
  abstractionist,abstract_artist abstractor,abstracter abuser,maltreater abyss,abysm academic,faculty_member
  academic_gown,academic_robe acanthocephalan,spiny_headed_worm acaricide,acaracide
  acaroid_resin,accaroid_resin,accroides,accroides_resin,accroides_gum,gum_accroides
  accelerator,accelerator_pedal,gas_pedal access,approach access_road,slip_road accessory,accoutrement,accouterment
  accessory_cephalic_vein,vena_cephalica_accessoria accessory_fruit,pseudocarp
  accessory_hemiazygos_vein,accessory_hemiazygous_vein,vena_hemiazygos_accessoria
  accessory_nerve,spinal_accessory,nervus_accessorius,eleventh_cranial_nerve
  accessory_vertebral_vein,vena_vertebralis_accessoria accompanist,accompanyist accompanying_vein,vena_comitans
  accordion,piano_accordion,squeeze_box account_executive,account_representative,registered_representative
  accountant,comptroller acetabulum,cotyloid_cavity acetaldehyde,ethanal acetamide,ethanamide
  acetanilide,acetanilid,phenylacetamide acetate_disk,phonograph_recording_disk acetic_acid,ethanoic_acid
  acetone,propanone,dimethyl_ketone acetophenetidin,acetphenetidin,phenacetin
  acetyl,acetyl_group,acetyl_radical,ethanoyl_group,ethanoyl_radical acetyl_chloride,ethanoyl_chloride
  acetylene,ethyne,alkyne achiever,success,succeeder achimenes,hot_water_plant achira,indian_shot
  acidic_hydrogen,acid_hydrogen acidophil,acidophile acorn_barnacle,rock_barnacle acoustic_delay_line,sonic_delay_line
  acoustic_nerve,auditory_nerve,vestibulocochlear_nerve,nervus_vestibulocochlearis,eighth_cranial_nerve
  acrocarp,acrocarpous_moss acromion,acromial_process acrylic_resin,acrylate_resin actinia,actinian,actiniarian
  actinoid,actinide,actinon action,action_mechanism activated_carbon,activated_charcoal active_agent,active
  actor,histrion,thespian acyl,acyl_group acyl_anhydrides,acid_anhydrides acyl_halide,acid_halide addition,add_on
  addle_head,addlehead,birdbrain adductor,adductor_muscle adenosine_monophosphate,adenylic_acid
  ader_wax,earth_wax,mineral_wax,ozokerite,ozocerite adhesive_material,adhesive_agent,adhesive
  adhesive_plaster,sticking_plaster adipose_tissue,fatty_tissue adjustable_wrench,adjustable_spanner
  adjuster,adjustor,claims_adjuster,claims_adjustor,claim_agent adjutant_bird,adjutant_stork
  administrator,decision_maker adnexa,annexa adobe_lily,pink_fritillary adoptive_parent,adopter
  adrenal_gland,adrenal,suprarenal_gland adrenergic,adrenergic_drug
  adrenocorticotropic_hormone,adrenocorticotrophic_hormone,adrenocorticotropin,adrenocorticotrophin,corticotropin,corticotrophin
  adsorbent,adsorbent_material adult,grownup adulterant,adulterator adulterer,fornicator
  adulteress,fornicatress,hussy,loose_woman,strumpet adversary,antagonist,opposer adverse_witness,hostile_witness
  advertiser,advertizer,adman advocate,advocator,proponent,exponent adz,adze adzuki_bean,adsuki_bean
  aeolian_harp,aeolian_lyre,wind_harp aerie,aery,eyrie,eyry aerogenerator,wind_generator
  aerosol,aerosol_container,aerosol_can,spray_can affenpinscher,monkey_pinscher,monkey_dog
  after_shave,after_shave_lotion afternoon_tea,teatime agamid,agamid_lizard agar,nutrient_agar agave,century_plant
  agave_family,sisal_family agent_provocateur,provocateur aggregate_fruit,multiple_fruit,syncarp agitator,fomenter
  aglet,aiglet agnate,patrikin,patrilineal_kin,patrisib,patrilineal_sib agora,public_square
  agricultural_laborer,agricultural_labourer agriculturist,agriculturalist,grower agrimonia,agrimony agua,agua_toad
  ague_root,ague_grass agueweed,ague_weed,five_flowered_gentian,stiff_gentian aide,aide_de_camp aigrette,aigret
  aioli,aioli_sauce,garlic_sauce air_base,air_station air_bladder,swim_bladder air_conditioner,air_conditioning
  air_filter,air_cleaner air_gun,airgun,air_rifle air_marshal,sky_marshal air_passage,air_duct,airway
  air_plant,epiphyte,aerophyte,epiphytic_plant air_pump,vacuum_pump air_shaft,air_well air_terminal,airport_terminal
  air_to_ground_missile,air_to_surface_missile air_traveler,air_traveller airbrake,dive_brake
  aircraft_carrier,attack_aircraft_carrier aircraftsman,aircraftman airfield,landing_field,flying_field
  airfoil,aerofoil,control_surface airline,air_hose airlock,air_lock airplane_propeller,airscrew
  airport,airdrome,aerodrome,drome airship,dirigible airstrip,flight_strip,landing_strip akaryocyte,akaryote,acaryote
  akee,akee_tree alarm,warning_device,alarm_system albatross,mollymawk albite,white_feldspar albizzia,albizia
  albumin,albumen alcohol,alcoholic_drink,alcoholic_beverage,inebriant alcohol_group,alcohol_radical
  alcohol_thermometer,alcohol_in_glass_thermometer alcoholic,alky,dipsomaniac,boozer,lush
  aldehyde_group,aldehyde_radical alder_buckthorn,alder_dogwood alderfly,alder_fly aldol,aldehyde_alcohol
  alfalfa,lucerne alga,algae algarrobilla,algarobilla algin,alginic_acid alidade,alidad
  alien,foreigner,noncitizen,outlander
  alimentary_canal,alimentary_tract,digestive_tube,digestive_tract,gastrointestinal_tract aliterate,aliterate_person
  alizarin,alizarine alizarin_carmine,alizarin_crimson,alizarin_red alkahest,alcahest,universal_solvent
  alkali_metal,alkaline_metal alkaline_earth,alkaline_earth_metal alkapton,alcapton,homogentisic_acid
  alkene,olefine,olefin alkyd,alkyd_resin alkyl,alkyl_group,alkyl_radical alkyl_halide,haloalkane
  all_rounder,all_arounder allegorizer,allegoriser allele,allelomorph allemande,allemande_sauce
  alley,alleyway,back_street allice_shad,allis_shad,allice,allis alligator,gator
  alligator_snapping_turtle,alligator_snapper alligator_weed,alligator_grass allosaur,allosaurus
  alloy_iron,alloy_cast_iron allspice,pimento_tree alluvial_flat,alluvial_plain
  alluvial_sediment,alluvial_deposit,alluvium,alluvion allyl,allyl_group,allyl_radical allyl_alcohol,propenyl_alcohol
  almond,sweet_almond almond_cookie,almond_crescent almond_moth,fig_moth
  almond_oil,expressed_almond_oil,sweet_almond_oil almoner,medical_social_worker alms_dish,alms_tray
  alocasia,elephant_ear aloes,bitter_aloes alpha_beta_brass,yellow_metal
  alpha_blocker,alpha_adrenergic_blocker,alpha_adrenergic_blocking_agent alpha_fetoprotein,alpha_foetoprotein
  alpha_receptor,alpha_adrenergic_receptor,alpha_adrenoceptor alphabetizer,alphabetiser alpine_ash,mountain_oak
  alpine_azalea,mountain_azalea alpine_bearberry,black_bearberry alpine_gold,alpine_hulsea altar,communion_table
  altar_wine,sacramental_wine altarpiece,reredos althea,althaea,hollyhock alto_relievo,alto_rilievo,high_relief
  alto_saxophonist,altoist altocumulus,altocumulus_cloud altostratus,altostratus_cloud alula,calypter
  alumina,aluminum_oxide,aluminium_oxide aluminum_bronze,aluminium_bronze aluminum_chloride,aluminium_chloride
  aluminum_foil,aluminium_foil aluminum_hydroxide,aluminium_hydroxide,hydrated_aluminum_oxide,hydrated_aluminium_oxide
  alumnus,alumna,graduate alumroot,alumbloom alveolar_artery,arteria_alveolaris
  alveolar_ridge,gum_ridge,alveolar_process alveolus,air_sac,air_cell alyssum,madwort amabilis_fir,red_silver_fir
  amalgam,dental_amalgam ambassador,embassador amberjack,amberfish amboina_pine,amboyna_pine
  ambystomid,ambystomid_salamander ameba,amoeba amicus_curiae,friend_of_the_court amine,aminoalkane amino,amino_group
  amino_acid,aminoalkanoic_acid amino_plastic,aminoplast,amino_resin aminopyrine,amidopyrine
  amitriptyline,amitriptyline_hydrochloride ammonia_alum,ammonium_alum ammonia_water,ammonia,ammonium_hydroxide
  ammoniac,gum_ammoniac ammonite,ammonoid ammonium,ammonium_ion ammonium_chloride,sal_ammoniac ammunition,ammo
  amnesic,amnesiac amnion,amniotic_sac,amnios amniotic_fluid,amnionic_fluid,waters amobarbital_sodium,blue_angel
  amphetamine,pep_pill,speed amphetamine_sulfate,amphetamine_sulphate amphitheater,amphitheatre
  amphiuma,congo_snake,congo_eel,blind_eel amulet,talisman amygdala,amygdaloid_nucleus,corpus_amygdaloideum
  amyloid_plaque,amyloid_protein_plaque anal_sphincter,sphincter_ani,musculus_sphincter_ani
  analgesic,anodyne,painkiller,pain_pill analog_computer,analogue_computer analphabet,analphabetic
  analytical_balance,chemical_balance analyzer,analyser anamorphosis,anamorphism anapsid,anapsid_reptile
  anarchist,syndicalist anastomosis,inosculation anastomotic_vein,vena_anastomotica anathema,bete_noire
  anatomical_structure,complex_body_part,bodily_structure,body_structure anatoxin,toxoid ancestor,antecedent
  anchor,ground_tackle anchor_chain,anchor_rope anchor_light,riding_light,riding_lamp anchorite,hermit
  anchorman,anchorperson anchovy_pear,anchovy_pear_tree anconeous_muscle,musculus_anconeus andiron,firedog,dog_iron
  andrena,andrenid,mining_bee androgen,androgenic_hormone android,humanoid,mechanical_man
  andromeda,lily_of_the_valley_tree anecdotist,raconteur anemometer,wind_gauge,wind_gage anemone,windflower
  aneroid_barometer,aneroid anesthesiologist,anaesthetist anesthetic,anaesthetic,anesthetic_agent,anaesthetic_agent
  angel_cake,angel_food_cake angelica,angelique angelim,andelmin angiopteris,giant_fern angiosperm,flowering_plant
  angiospermous_tree,flowering_tree angiotensin,angiotonin angle_bracket,angle_iron angled_loofah,sing_kwa
  anglophile,anglophil angostura_bark,angostura angoumois_moth,angoumois_grain_moth angular_artery,arteria_angularis
  angular_vein,vena_angularis angwantibo,golden_potto anil,indigo,indigotin aniline,aniline_oil,aminobenzine,phenylamine
  animal_fiber,animal_fibre animal_toxin,zootoxin animal_trainer,handler animalcule,animalculum
  anionic_detergent,anionic,non_ionic_detergent anise,anise_plant aniseed,anise_seed
  ankle,ankle_joint,articulatio_talocruralis anklebone,astragalus anklets,bobbysock,bobbysocks ankylosaur,ankylosaurus
  annelid,annelid_worm,segmented_worm annex,annexe annon,sugar_apple anoa,dwarf_buffalo anorexic,anorectic
  ant,emmet,pismire ant_bear,giant_anteater,great_anteater,tamanoir ant_lion,antlion
  antacid,gastric_antacid,alkalizer,alkaliser,antiacid antbird,ant_bird antediluvian,antediluvian_patriarch
  antelope_squirrel,whitetail_antelope_squirrel,antelope_chipmunk antenna,aerial,transmitting_aerial
  anterior_cerebral_vein,vena_cerebri_anterior anterior_facial_vein,vena_facialis_anterior
  anterior_pituitary,anterior_pituitary_gland,adenohypophysis
  anterior_serratus_muscle,serratus_anterior,musculus_serratus_anterior,serratus_magnus
  anterior_temporal_artery,arteria_temporalis_anterior anterior_vertebral_vein,vena_vertebralis_anterior
  antherozoid,spermatozoid anthill,formicary anthozoan,actinozoan anthracite,anthracite_coal,hard_coal
  anthurium,tailflower,tail_flower anti_inflammatory,anti_inflammatory_drug
  antiaircraft,antiaircraft_gun,ack_ack,ack_ack_gun antiarrhythmic,antiarrhythmic_drug,antiarrhythmic_medication
  antibacterial,antibacterial_drug antibiotic,antibiotic_drug anticholinergic,anticholinergic_drug
  anticipator,anticipant anticoagulant,anticoagulant_medication,decoagulant
  anticonvulsant,anticonvulsant_drug,antiepileptic,antiepileptic_drug antidepressant,antidepressant_drug
  antidiabetic,antidiabetic_drug antidiarrheal,antidiarrheal_drug antidiuretic,antidiuretic_drug antidote,counterpoison
  antiemetic,antiemetic_drug antifungal,antifungal_agent,fungicide,antimycotic,antimycotic_agent
  antigenic_determinant,determinant,epitope
  antihemophilic_factor,antihaemophilic_factor,antihemophilic_globulin,antihaemophilic_globulin
  antihypertensive,antihypertensive_drug antimalarial,antimalarial_drug antimuon,positive_muon
  antineoplastic,antineoplastic_drug,cancer_drug antiophthalmic_factor,axerophthol antiprotozoal,antiprotozoal_drug
  antipyretic,febrifuge antiquary,antiquarian antispasmodic,spasmolytic,antispasmodic_agent antitauon,tau_plus_particle
  antivenin,antivenene antiviral,antiviral_agent,antiviral_drug aoudad,arui,audad,maned_sheep
  apar,three_banded_armadillo apartment_building,apartment_house
  apatosaur,apatosaurus,brontosaur,brontosaurus,thunder_lizard aperea,wild_cavy aphid_lion,aphis_lion apiary,bee_house
  apologist,vindicator,justifier apparatus,setup apparition,phantom,phantasm,phantasma,fantasm,specter,spectre
  appellant,plaintiff_in_error appendicular_artery,arteria_appendicularis appendicular_vein,vena_appendicularis
  appendix,vermiform_appendix,vermiform_process,cecal_appendage appetizer,appetiser apple_aphid,green_apple_aphid
  apple_geranium,nutmeg_geranium apple_maggot,railroad_worm apple_mint,applemint
  apple_polisher,bootlicker,fawner,groveller,groveler,truckler apple_rust,cedar_apple_rust applesauce,apple_sauce
  appliance,contraption,contrivance appraiser,valuator apprentice,prentice approach_trench,communication_trench
  apse,apsis aqua_regia,nitrohydrochloric_acid aqua_vitae,ardent_spirits aqualung,scuba aquarium,fish_tank,marine_museum
  aquatic_fern,water_fern aquatic_plant,water_plant,hydrophyte,hydrophytic_plant aquavit,akvavit
  aqueous_humor,aqueous_humour arachnoid,arachnoid_membrane araroba,chrysarobin
  arbalest,arbalist,ballista,bricole,mangonel,onager,trebuchet,trebucket arbiter,supreme_authority
  arbitrageur,arbitrager,arb arboretum,botanical_garden arbour,bower,pergola arbovirus,arborvirus arc_lamp,arc_light
  archaebacteria,archaebacterium,archaeobacteria,archeobacteria archaeopteryx,archeopteryx archeologist,archaeologist
  archer,bowman archespore,archesporium archipallium,paleocortex architeuthis,giant_squid
  archosaur,archosaurian,archosaurian_reptile archpriest,prelate arctic,galosh,golosh arctiid,arctiid_moth
  arcuate_artery,arteria_arcuata arcuate_vein_of_the_kidney,vena_arcuata_renis arcus,arcus_senilis
  arena_theater,theater_in_the_round argali,argal argus,argus_pheasant argyll,argyle arial_mosaic,photomosaic
  aristocrat,blue_blood arm_guard,arm_pad armiger,armor_bearer armillary_sphere,armilla armlet,arm_band armor,armour
  armor_plate,armour_plate,armor_plating,plate_armor,plate_armour armored_car,armoured_car
  armored_personnel_carrier,armoured_personnel_carrier armored_searobin,armored_sea_robin
  armored_vehicle,armoured_vehicle armorer,armourer armpit,axilla,axillary_cavity,axillary_fossa
  army_ant,driver_ant,legionary_ant army_engineer,military_engineer
  army_tank,armored_combat_vehicle,armoured_combat_vehicle armyworm,army_worm arolla_pine,cembra_nut_tree
  arquebus,harquebus,hackbut,hagbut arrack,arak array,raiment arrester,arrester_hook arrival,arriver
  arrowworm,chaetognath arsenal,armory,armoury
  arsenic,arsenic_trioxide,arsenous_anhydride,arsenous_oxide,white_arsenic,ratsbane arsenopyrite,mispickel
  art_gallery,picture_gallery arteriole,arteriola,capillary_artery artery,arteria,arterial_blood_vessel
  artery_of_the_penis_bulb,arteria_bulbi_penis artery_of_the_vestibule_bulb,arteria_bulbi_vestibuli
  artichoke,globe_artichoke,artichoke_plant articulation,articulatio artificial_horizon,gyro_horizon,flight_indicator
  artificial_kidney,hemodialyzer artillery,heavy_weapon artilleryman,cannoneer,gunner,machine_gunner artisan,journeyman
  artist,creative_person arytenoid,arytaenoid,arytenoid_cartilage asafetida,asafoetida
  ascending_artery,arteria_ascendens ascent,acclivity,rise,raise,climb ascomycete,ascomycetous_fungus
  ashcake,ash_cake,corn_tash asp,asp_viper asparagus_bean,yard_long_bean aspidistra,cast_iron_plant,bar_room_plant
  aspirant,aspirer,hopeful,wannabe,wannabee aspirin,acetylsalicylic_acid aspirin_powder,headache_powder
  assassin,assassinator,bravo assassin_bug,reduviid assault_rifle,assault_gun assegai,assagai
  asserter,affirmer,asseverator assistant,helper,help association_area,association_cortex astrantia,masterwort
  astringent,astringent_drug,styptic astroglia,macroglia astrologer,astrologist astronaut,spaceman,cosmonaut
  astronomer,uranologist atavist,throwback athenaeum,atheneum athletic_sock,sweat_sock,varsity_sock
  athletic_supporter,suspensor,jockstrap atmometer,evaporometer atom_bomb,atomic_bomb,fission_bomb,plutonium_bomb
  atomic_pile,atomic_reactor,chain_reactor atomic_warhead,nuclear_warhead,thermonuclear_warhead,nuke
  atomizer,atomiser,nebulizer,nebuliser atrioventricular_bundle,atrioventricular_trunk,truncus_atrioventricularis
  atrium_cordis,atrium_of_the_heart attacker,aggressor,assailant,assaulter attar,atar,athar,ottar
  attar_of_roses,rose_oil attempter,essayer attendee,meeter attestant,attestor,attestator attic,garret
  attractor,attracter audio_system,sound_system audiometer,sonometer audiovisual,audiovisual_aid
  auditory_area,auditory_cortex auditory_meatus,acoustic_meatus,ear_canal,auditory_canal,external_auditory_canal
  augur,auspex aunt,auntie,aunty auricle,atrial_auricle,auricula_atrii auricular_appendage,auricular_appendix
  auricular_artery,arteria_auricularis auricular_vein,vena_auricularis auriculare,auricular_point autacoid,autocoid
  authorizer,authoriser auto_part,car_part
  autobus,charabanc,double_decker,jitney,motorbus,motorcoach,omnibus,passenger_vehicle autoclave,sterilizer,steriliser
  autogiro,autogyro,gyroplane autograft,autoplasty autoloader,self_loader
  automatic_firearm,automatic_gun,automatic_weapon automatic_rifle,automatic,machine_rifle
  automatic_transmission,automatic_drive automobile_factory,auto_factory,car_factory automobile_horn,car_horn,motor_horn
  automobile_mechanic,auto_mechanic,car_mechanic,grease_monkey autonomic_plexus,plexus_autonomici
  autophyte,autophytic_plant,autotroph,autotrophic_organism autopilot,automatic_pilot,robot_pilot
  autosome,somatic_chromosome autumn_crocus,meadow_saffron,naked_lady auxiliary_boiler,donkey_boiler
  auxiliary_pump,donkey_pump auxiliary_storage,external_storage,secondary_storage avadavat,amadavat avenger,retaliator
  avenue,boulevard aviary,bird_sanctuary,volary aviator,aeronaut,airman aviatrix,airwoman,aviatress
  avocado,alligator_pear,avocado_pear,aguacate awning,sunshade,sunblind ax_handle,axe_handle ax_head,axe_head
  axillary_artery,arteria_axillaris axillary_vein,vena_axillaris axon,axone axseed,crown_vetch azido_group,azido_radical
  azo_group,azo_radical azygos_vein,azygous_vein,vena_azygos baba_au_rhum,rum_baba babassu,babassu_palm,coco_de_macao
  babassu_oil,babacu_oil babirusa,babiroussa,babirussa babu,baboo baby,babe baby_boomer,boomer
  baby_buggy,baby_carriage,perambulator
  baby_grand,baby_grand_piano,parlor_grand,parlor_grand_piano,parlour_grand,parlour_grand_piano baby_walker,go_cart
  babyminder,baby_minder babysitter,baby_sitter bachelor,unmarried_man bachelor_girl,bachelorette back,dorsum
  back_breaker,dot,loony_toons,window_pane back_door,backdoor,back_entrance backboard,basketball_backboard
  backdrop,backcloth backpack,back_pack,packsack,haversack backpacking_tent,pack_tent backroom_boy,brain_truster
  backsaw,back_saw backslider,reversionist backspace_key,backspace,backspacer bacteria,bacterium bacteriophage,phage
  badminton_racket,badminton_racquet,battledore baffle,baffle_board bagatelle,frippery,frivolity bagel,beigel
  baggage_car,luggage_van baguette,baguet bait,lure bakery,bakeshop,bakehouse balaclava,balaclava_helmet
  balas,balas_ruby balata,gutta_balata balata_tree,beefwood,bully_tree bald_faced_hornet,white_faced_hornet
  baldhead,baldy baldric,baldrick baleen_whale,whalebone_whale balker,baulker,noncompliant
  ball_bearing,needle_bearing,roller_bearing ball_buster,ball_breaker ball_field,baseball_field
  ballast_resistor,barretter ballcock,ball_cock ballerina,danseuse ballet_skirt,tutu balloon_flower,scented_penstemon
  balloon_vine,heart_pea ballplayer,baseball_player ballpoint,ballpoint_pen,ballpen ballroom,dance_hall,dance_palace
  balsa,balsa_wood balsam_poplar,hackmatack,tacamahac banana_peel,banana_skin band,banding
  band_tailed_pigeon,band_tail_pigeon,bandtail bandanna,bandana banded_krait,banded_adder banded_purple,white_admiral
  bandelet,bandelette,bandlet,square_and_rabbet bandit,brigand bandoleer,bandolier bandsaw,band_saw
  bandstand,outdoor_stage bank_gravel,pit_run_gravel,pit_run bank_martin,bank_swallow,sand_martin bankrupt,insolvent
  bannister,banister,balustrade,balusters,handrail banquet,feast banshee,banshie banteng,banting,tsine
  banyan_tree,banian_tree baobab,monkey_bread_tree baptismal_font,baptistry,baptistery,font barbados_cherry,acerola
  barbasco,joewood barbecued_spareribs,spareribs barbed_wire,barbwire barbican,barbacan
  barbital,veronal,barbitone,diethylbarbituric_acid,diethylmalonylurea barbituric_acid,malonylurea barge,flatboat,hoy
  bargello,flame_stitch barium_dioxide,barium_peroxide barium_monoxide,barium_oxide,barium_protoxide
  barium_sulphate,barium_sulfate,blanc_fixe barking_frog,robber_frog barley_grass,wall_barley barley_sugar,barley_candy
  barnacle,cirriped,cirripede barnstormer,playactor,play_actor barnyard_grass,barn_grass,barn_millet
  baronduki,baranduki,barunduki,burunduki barosaur,barosaurus barracouta,snoek
  barramundi,giant_perch,giant_seaperch,white_seabass barrator,barrater barrel_knot,blood_knot
  barrel_organ,grind_organ,hand_organ,hurdy_gurdy,street_organ barrelfish,black_rudderfish barrelhouse,honky_tonk
  barroom,bar,saloon,ginmill,taproom bartender,barman,barkeep,barkeeper,mixologist bartlett,bartlett_pear
  baryon,heavy_particle bas_relief,low_relief,basso_relievo,basso_rilievo basal_vein,vena_basalis
  base,base_of_operations baseball_cap,jockey_cap,golf_cap baseball_coach,baseball_manager baseball_diamond,infield
  baseball_glove,baseball_mitt baseboard,mopboard,skirting_board basement,cellar basic,staple
  basic_dye,basic_color,basic_colour basidiomycete,basidiomycetous_fungi basil_thyme,mother_of_thyme
  basilar_artery,arteria_basilaris basilic_vein,vena_basilica basivertebral_vein,vena_basivertebralis basket,handbasket
  basket_fern,toothed_sword_fern basket_oak,cow_oak basket_star,basket_fish basketball_player,basketeer,cager
  basketweaver,basketmaker basophil,basophile bass_drum,gran_casa
  bassarisk,cacomistle,cacomixle,raccoon_fox,ringtail,ring_tailed_cat,civet_cat basset,basset_hound basswood,linden
  bast,bast_fiber bastard,dickhead,mother_fucker,motherfucker,prick,son_of_a_bitch bastard_ridley,bastard_turtle
  bastard_wing,spurious_wing baste,basting,basting_stitch,tacking bastion,citadel bastnasite,bastnaesite bat,cricket_bat
  bathhouse,bathing_machine bathing_cap,swimming_cap batholith,batholite,pluton,plutonic_rock bathtub,bathing_tub
  bathymeter,bathometer bathyscaphe,bathyscaph,bathyscape baton_twirler,twirler batter,hitter,slugger,batsman
  battery,electric_battery battery_acid,electrolyte_acid batting,batten battle_sight,battlesight
  battlement,crenelation,crenellation battleship,battlewagon bauble,gaud,gewgaw,fallal,trinket bay,embayment
  bay_myrtle,puckerbush bay_willow,laurel_willow bayberry,bay_rum_tree bayberry_wax,bayberry_tallow beach_ball,beachball
  beach_flea,sand_hopper,sandhopper,sand_flea beach_heather,poverty_grass beach_pea,sea_pea beach_plum,beach_plum_bush
  beach_sand_verbena,pink_sand_verbena beach_wagon,station_wagon,estate_car,beach_waggon,station_waggon
  bead_tree,jumby_bean,jumby_tree beading,beadwork beads,string_of_beads beadsman,bedesman bean,edible_bean
  bean_trefoil,stinking_bean_trefoil beanie,beany beard,face_fungus,whiskers beard_lichen,beard_moss
  beard_worm,pogonophoran bearded_seal,squareflipper_square_flipper bearded_vulture,lammergeier,lammergeyer bearer,toter
  bearing,heraldic_bearing,armorial_bearing bearing_rein,checkrein beast_of_burden,jument
  beating_reed_instrument,reed_instrument beauty_salon,beauty_parlor,beauty_parlour,beauty_shop bedbug,bed_bug,chinch
  bedder,bedding_plant bedding,bedclothes,bed_clothing bedroom,sleeping_room,sleeping_accommodation,bedchamber
  bedsitting_room,bedsitter,bedsit bedspread,bedcover,bed_cover,bed_covering,counterpane bedstead,bedframe
  bedwetter,bed_wetter bee_balm,beebalm bee_moth,wax_moth beebread,ambrosia beech,beech_tree beef,boeuf
  beef_broth,beef_stock beef_fondue,boeuf_fondu_bourguignon beef_roast,roast_beef beefsteak_begonia,kidney_begonia
  beekeeper,apiarist,apiculturist beeper,pager beer_barrel,beer_keg beer_drinker,ale_drinker beer_mug,stein
  beet,common_beet beginner,tyro,tiro,initiate behaviorist,behaviourist beldam,beldame,crone believer,truster
  bell_apple,sweet_cup,water_lemon bell_cote,bell_cot bell_jar,bell_glass bell_seat,balloon_seat
  belladonna_plant,deadly_nightshade bellarmine,longbeard,long_beard bellbottom_trousers,bell_bottoms,bellbottom_pants
  bellboy,bellman,bellhop bellwort,merry_bells,wild_oats belly_dancer,exotic_belly_dancer beloved,dear,dearest,love
  belt_ammunition,belted_ammunition beltway,bypass,ring_road,ringway beluga,hausen,white_sturgeon bend,curve
  benedick,benedict beneficiary,donee bennet,white_avens bent,bent_grass benzene,benzine,benzol
  benzene_formula,benzene_ring,benzene_nucleus benzoate_of_soda,sodium_benzoate benzocaine,ethyl_aminobenzoate
  benzofuran,coumarone,cumarone benzoin,gum_benzoin,benjamin,gum_benjamin,asa_dulcis benzoyl_group,benzoyl_radical
  benzyl,benzyl_group,benzyl_radical bereaved,bereaved_person bergamot,bergamot_orange bergamot_mint,oswego_tea
  berserker,berserk beryllium,glucinium
  beta_blocker,beta_blocking_agent,beta_adrenergic_blocker,beta_adrenergic_blocking_agent
  beta_receptor,beta_adrenergic_receptor,beta_adrenoceptor betatron,induction_accelerator betel,betel_pepper
  betel_nut,areca_nut bettor,better,wagerer bevel,chamfer bevel_gear,pinion_and_crown_wheel,pinion_and_ring_gear
  bialy,bialystoker bibliophile,booklover,book_lover bibliopole,bibliopolist bicarbonate,hydrogen_carbonate
  bicarbonate_of_soda,sodium_hydrogen_carbonate,sodium_bicarbonate,baking_soda,saleratus
  biceps_brachii,musculus_biceps_brachii,biceps_humeri bichromate,dichromate bicolor_lespediza,ezo_yama_hagi
  bicorn,bicorne bicycle_built_for_two,tandem_bicycle,tandem bicycle_clip,trouser_clip
  big_businessman,business_leader,magnate,top_executive,tycoon big_cone_spruce,big_cone_douglas_fir
  big_shellbark,big_shellbark_hickory,big_shagbark,king_nut,king_nut_hickory
  big_shot,big_gun,big_wheel,big_cheese,big_deal,big_enchilada,big_fish,head_honcho big_spender,high_roller
  big_toe,great_toe,hallux bigeye_scad,big_eyed_scad,goggle_eye bighorn,bighorn_sheep,cimarron
  bigtooth_aspen,bigtoothed_aspen,big_toothed_aspen,large_toothed_aspen,large_tooth_aspen
  bijugate_leaf,bijugous_leaf,twice_pinnate bilberry,whortleberry,whinberry,blaeberry bilingual,bilingualist
  bilirubin,hematoidin,haematoidin bill,billhook bill_poster,bill_sticker billboard,hoarding
  billiard_room,billiard_saloon,billiard_parlor,billiard_parlour,billiard_hall billion_dollar_grass,sanwa_millet
  billy_goat,he_goat binary_star,binary,double_star binder,reaper_binder binoculars,field_glasses,opera_glasses
  binturong,bearcat bioflavinoid,citrin biological_agent,biohazard biologist,life_scientist
  biology_lab,biology_laboratory,bio_lab bioweapon,biological_weapon,bioarm biplane_flying_fish,four_wing_flying_fish
  birch,birch_tree birchbark_canoe,birchbark,birch_bark bird_cherry,bird_cherry_tree bird_feed,bird_food,birdseed
  bird_feeder,birdfeeder bird_louse,biting_louse bird_nest,birdnest bird_of_paradise,poinciana
  bird_of_prey,raptor,raptorial_bird bird_shot,buckshot,duck_shot biretta,berretta,birretta
  birth_control_campaigner,birth_control_reformer
  birth_control_pill,contraceptive_pill,oral_contraceptive_pill,oral_contraceptive,anovulatory_drug,anovulant
  biryani,biriani bisexual,bisexual_person bismark,jelly_doughnut bister,bistre bit,fleck,scrap bite_plate,biteplate
  bitmap,electronic_image bitter_cassava,mandioc,mandioca,tapioca_plant,gari
  bitter_chocolate,baking_chocolate,cooking_chocolate bitter_dock,broad_leaved_dock,yellow_dock bittercress,bitter_cress
  bitternut,bitternut_hickory,bitter_hickory,bitter_pignut,swamp_hickory
  bittersweet,bittersweet_nightshade,climbing_nightshade,poisonous_nightshade,woody_nightshade
  bittersweet_chocolate,semi_sweet_chocolate,dark_chocolate bituminous_coal,soft_coal bivalve,pelecypod,lamellibranch
  black_ash,basket_ash,brown_ash,hoop_ash black_backed_gull,great_black_backed_gull black_bamboo,kuri_chiku
  black_bean,turtle_bean black_bile,melancholy black_body,blackbody,full_radiator black_bread,pumpernickel
  black_bryony,black_bindweed black_caraway,nutmeg_flower black_catechu,catechu
  black_cherry,black_cherry_tree,rum_cherry black_cohosh,rattle_top black_cypress_pine,red_cypress_pine
  black_elderberry,sweet_elder black_flag,pirate_flag black_fly,buffalo_gnat
  black_footed_albatross,gooney,gooney_bird,goonie,goony black_footed_ferret,ferret
  black_horehound,black_archangel,fetid_horehound,stinking_horehound black_lovage,horse_parsley black_mallee,black_sally
  black_medick,hop_clover,yellow_trefoil,nonesuch_clover black_morel,conic_morel,narrowhead_morel black_moss,long_moss
  black_necked_cobra,spitting_cobra black_necked_grebe,eared_grebe
  black_nightshade,common_nightshade,poisonberry,poison_berry black_oak,yellow_oak,quercitron_oak black_olive,ripe_olive
  black_raspberry,blackcap,blackcap_raspberry black_rat,roof_rat
  black_rat_snake,blacksnake,pilot_blacksnake,mountain_blacksnake black_rockweed,bladder_fucus,tang
  black_sage,wooly_blue_curls black_salsify,scorzonera black_sea_bass,black_bass
  black_stem_spleenwort,black_stemmed_spleenwort,little_ebony_spleenwort black_tailed_deer,blacktail_deer,blacktail
  black_vulture,carrion_crow black_walnut,black_walnut_tree blackbuck,black_buck blackcock,black_cock
  blackfly,bean_aphid blackhead,comedo blackheart,blackheart_cherry blackjack_oak,jack_oak
  blackmailer,extortioner,extortionist blacktip_shark,sandbar_shark blacktop,blacktopping blackwash,black_lotion
  bladder,vesica bladder_sphincter,musculus_sphincter_vesicae bladder_stone,cystolith blade,leaf_blade
  bland_diet,ulcer_diet blanket_flower,fire_wheel blanquillo,tilefish blaster,chargeman
  blastocoel,blastocoele,blastocele,segmentation_cavity,cleavage_cavity blastocyst,blastodermic_vessicle
  blastoderm,germinal_disc,blastodisc,germinal_area blastula,blastosphere
  blazer,sport_jacket,sport_coat,sports_jacket,sports_coat bleaching_agent,bleach,blanching_agent,whitener
  bleaching_clay,bleaching_earth bleaching_powder,chlorinated_lime,chloride_of_lime
  bleeding_heart,lyreflower,lyre_flower blended_whiskey,blended_whisky blender,liquidizer,liquidiser
  blennioid_fish,blennioid blenny,combtooth_blenny bleu,blue_cheese blighter,cuss,pesterer,gadfly blimp,sausage_balloon
  blind_alley,dead_end_street,impasse blind_curve,blind_bend blind_snake,worm_snake blind_spot,optic_disc,optic_disk
  blindworm,slowworm bling,bling_bling blini,bliny blinks,blinking_chickweed,water_chickweed blintz,blintze
  blister_beetle,meloid blister_pack,bubble_pack blockage,closure,occlusion,stoppage blood_cell,blood_corpuscle
  blood_cup,fairy_cup blood_flower,swallowwort blood_group,blood_type blood_relation,blood_relative,cognate
  blood_sausage,blood_pudding,black_pudding blood_sugar,blood_glucose bloodberry,blood_berry,rougeberry,rouge_plant
  bloodroot,redroot,tetterwort bloodstone,heliotrope bloodstream,blood_stream bloodwood_tree,kiaat
  blotting_paper,blotter blow,nose_candy blow_gas,blowing_gas blowfly,blow_fly blowtorch,blowlamp
  blowtube,blow_tube,blowpipe blue_catfish,blue_cat,blue_channel_catfish,blue_channel_cat
  blue_cohosh,blueberry_root,papooseroot,papoose_root,squawroot,squaw_root blue_daisy,blue_marguerite
  blue_elder,blue_elderberry blue_jasmine,blue_jessamine,curly_clematis,marsh_clematis blue_jay,jaybird blue_jean,denim
  blue_pea,butterfly_pea blue_pike,blue_pickerel,blue_pikeperch,blue_walleye
  blue_pimpernel,blue_skullcap,mad_dog_skullcap,mad_dog_weed blue_shark,great_blue_shark
  blue_sky,blue_air,wild_blue_yonder blue_tit,tomtit blue_toadflax,old_field_toadflax
  blue_vitriol,blue_copperas,blue_stone,chalcanthite blue_whale,sulfur_bottom bluefin,bluefin_tuna bluegrass,blue_grass
  bluejacket,navy_man,sailor_boy bluepoint,blue_point bluestem,blue_stem bluestocking,bas_bleu blueweed,blue_thistle
  bluewing,blue_winged_teal bluffer,four_flusher bluing,blueing blush_wine,pink_wine,rose_wine board,plank
  boarding_house,boardinghouse boardroom,council_chamber boatbill,boat_billed_heron,broadbill boater,leghorn,straw_hat
  boatman,waterman boatswain,bosun bobber,bobfloat bobbin,spool bobby_pin,hairgrip bobbysoxer,bobby_socker
  bobcat,bay_lynx bobolink,ricebird,reedbird bobsled,bobsleigh bobwhite,bobwhite_quail bocce_ball,bocci_ball,boccie_ball
  bock,bock_beer bodily_cavity,cavum body,organic_structure,physical_structure
  body_armor,body_armour,suit_of_armor,suit_of_armour,coat_of_mail,cataphract
  body_bag,personnel_pouch,human_remains_pouch body_louse,cootie
  body_waste,excretion,excreta,excrement,excretory_product bodybuilder,muscle_builder,musclebuilder bodyguard,escort
  bog,peat_bog bog_bilberry,bog_whortleberry,moor_berry bog_rein_orchid,bog_candles bog_rose,wild_pink
  bog_rosemary,moorwort bogeyman,bugbear,bugaboo,boogeyman boiled_egg,coddled_egg boiler,steam_boiler
  boilersuit,boilers_suit bok_choy,bok_choi,pakchoi,pak_choi bollard,bitt bolo_tie,bolo,bola_tie,bola bologram,bolograph
  bolster,long_pillow bomb_shelter,air_raid_shelter,bombproof bomblet,cluster_bomblet bombycid,bombycid_moth
  bonce,noggin bonduc,chicot bonduc_nut,nicker_nut,nicker_seed bondwoman,bondmaid bone_ash_cup,cupel,refractory_pot
  bone_black,bone_char,animal_black,animal_charcoal bones,castanets,clappers,finger_cymbals bongo,bongo_drum
  bonito_shark,blue_pointed bonnet,poke_bonnet bonnet_macaque,bonnet_monkey,capped_macaque,crown_monkey
  bony_labyrinth,osseous_labyrinth
  booby_hatch,crazy_house,funny_farm,funny_house,loony_bin,madhouse,nut_house,nuthouse,snake_pit boojum_tree,cirio
  book,volume bookdealer,book_seller booker,booking_agent booklouse,book_louse,deathwatch bookmark,bookmarker
  bookshop,bookstore,bookstall boom,microphone_boom boomerang,throw_stick boor,churl,tyke,tike
  booster_amplifier,booster_station,relay_link,relay_station,relay_transmitter booster_dose,booster_shot,recall_dose
  booster_rocket,booster_unit,takeoff_booster,takeoff_rocket bootblack,shoeblack bootee,bootie bootlegger,moonshiner
  bootmaker,boot_maker borage,tailwort bore_bit,borer,rock_drill,stone_drill bore_hole,drill_hole
  boric_acid,orthoboric_acid bornite,peacock_ore borsch,borsh,borscht,borsht,borshch,bortsch
  botanist,phytologist,plant_scientist bottle_nosed_whale,bottlenose_whale
  bottlenose_dolphin,bottle_nosed_dolphin,bottlenose bottom_quark,beauty_quark botulin,botulinus_toxin,botulismotoxin
  botulinus,botulinum boulle,boule,buhl bouncer,chucker_out bouquet,corsage,posy,nosegay bourguignon,bourguignon_sauce
  bourtree,black_elder,common_elder,elderberry boutique,dress_shop bow,bowknot bow_tie,bowtie bower_actinidia,tara_vine
  bowerbird,catbird bowfin,grindle,dogfish bowhead,bowhead_whale bowleg,bow_leg,bandyleg,bandy_leg,genu_varum,tibia_vara
  bowler_hat,derby_hat,derby,plug_hat bowline,bowline_knot box_beam,box_girder box_elder,ash_leaved_maple
  box_office,ticket_office,ticket_booth box_turtle,box_tortoise box_wrench,box_end_wrench boxer,pugilist
  boxfish,trunkfish boxing_ring,prize_ring boy,male_child boyfriend,beau,swain boysenberry,boysenberry_bush
  bracelet,bangle bracer,armguard braces,orthodontic_braces brachial_artery,arteria_brachialis
  brachial_plexus,plexus_brachialis brachial_vein,vena_brachialis
  brachiocephalic_vein,innominate_vein,vena_brachiocephalica brachiopod,lamp_shell,lampshell bracket,wall_bracket
  bracket_fungus,shelf_fungus bracteole,bractlet bragger,braggart,boaster,blowhard,line_shooter,vaunter brahman,brahmin
  braid,tress,twist brain,encephalon brain_mushroom,beefsteak_morel braincase,brainpan brainstem,brain_stem
  brainworker,brain_worker brake_cylinder,hydraulic_brake_cylinder,master_cylinder brake_system,brakes
  branch_line,spur_track branchiopod_crustacean,branchiopod,branchiopodan branchlet,twig
  brand_name_drug,proprietary_drug brant,brant_goose,brent,brent_goose
  brass_knucks,knucks,brass_knuckles,knuckles,knuckle_duster brassiere,bra,bandeau brazier,brasier
  brazil_nut,brazil_nut_tree bread,breadstuff,staff_of_life bread_bin,breadbox breadboard,bread_board
  breadfruit,breadfruit_tree breadroot,pomme_blanche,pomme_de_prairie breadstick,bread_stick breakax,breakaxe,break_axe
  breakfast_area,breakfast_nook breakwater,groyne,seawall bream,freshwater_bream breastplate,aegis,egis
  breathalyzer,breathalyser breathing_device,breathing_apparatus,breathing_machine breech,rear_of_barrel,rear_of_tube
  breechblock,breech_closer breechcloth,breechclout,loincloth breeches,knee_breeches,knee_pants,knickerbockers,knickers
  breeder,stock_breeder brew,brewage brewer,beer_maker briarwood,brierwood,brier_wood briber,suborner
  bric_a_brac,nicknack,knickknackery,whatnot brickyard,brickfield bridal_gown,wedding_gown,wedding_dress
  bridesmaid,maid_of_honor bridge,span bridle_path,bridle_road brier,brierpatch,brier_patch brigadier,brigadier_general
  brigantine,hermaphrodite_brig brimstone,native_sulfur,native_sulphur brinjal,eggplant_bush,garden_egg,mad_apple
  briquette,briquet bristle_fern,filmy_fern bristlegrass,bristle_grass bristly_locust,rose_acacia,moss_locust
  bristly_sarsaparilla,bristly_sarsparilla brit,britt brittle,toffee,toffy
  brittle_bladder_fern,brittle_fern,fragile_fern brittle_maidenhair,brittle_maidenhair_fern brittle_star,serpent_star
  brittlebush,brittle_bush,incienso broad_bean,fava_bean,horsebean broad_bean_plant,field_bean
  broad_beech_fern,southern_beech_fern broad_leaved_everlasting_pea,perennial_pea broadax,broadaxe
  broadcasting_station,broadcast_station broccoli_raab,broccoli_rabe brogan,brogue,clodhopper,work_shoe
  brokerage_house,brokerage brome,bromegrass bromoform,tribromomethane
  bromophenol_blue,bromphenol_blue,tetrabromo_phenolsulfonephthalein bromothymol_blue,bromthymol_blue
  bronchial_vein,vena_bronchialis bronchus,bronchial_tube bronco,bronc,broncho bronco_buster,broncobuster
  brooch,broach,breastpin brood_hen,broody,broody_hen,setting_hen broodmare,stud_mare brook_trout,speckled_trout
  broom_beard_grass,prairie_grass,wire_grass broom_tree,needle_furze,petty_whin broomcorn_millet,hog_millet
  broomstick,broom_handle broomweed,broom_weed broth_of_a_boy,broth_of_a_man brother,blood_brother brow,forehead
  brown_butter,beurre_noisette brown_hyena,strand_wolf brown_lacewing,hemerobiid,hemerobiid_fly
  brown_oak,booyong,stave_wood,silky_elm brown_thrasher,brown_thrush browntail,brown_tail_moth bruiser,strapper
  brunet,brunette brush_tailed_porcupine,brush_tail_porcupine bryony,briony bryophyte,nonvascular_plant
  bryozoan,polyzoan,sea_mat,sea_moss,moss_animal bubble_jet_printer,bubblejet buccal_artery,arteria_buccalis
  buccaneer,sea_robber,sea_rover buckeye,conker buckminsterfullerene,buckyball buckthorn_berry,yellow_berry
  bud_brush,bud_sagebrush buddy,crony,pal,sidekick
  budgie,budgerigar,budgereegah,budgerygah,grass_parakeet,lovebird,shell_parakeet buff,devotee
  buffalo_nut,elk_nut,oil_nut buffer_storage,buffer_store bugloss,alkanet building,edifice
  building_supply_store,building_supply_house bulbar_conjunctiva,conjunctival_layer_of_bulb,tunica_conjunctiva_bulbi
  bulbil,bulblet bulblet_fern,bulblet_bladder_fern,berry_fern bulgur,bulghur,bulgur_wheat bull_shark,cub_shark
  bull_thistle,boar_thistle,spear_thistle bullbrier,greenbrier,catbrier,horse_brier bulldog_clip,alligator_clip
  bulldozer,dozer bullet,slug bulletin_board_system,bulletin_board,electronic_bulletin_board,bbs bullfight,corrida
  bullfighter,toreador bullhorn,loud_hailer bullnose,bullnosed_plane bullrush,bulrush,nailrod,reed_mace,reedmace
  bullterrier,bull_terrier bully,hooligan,ruffian,roughneck,rowdy,yob,yobo,yobbo bully_beef,corned_beef,corn_beef
  bumblebee,humblebee buna,buna_rubber bunchberry,dwarf_cornel,crackerberry,pudding_berry bunchgrass,bunch_grass
  bundle,sheaf bungee,bungee_cord bungler,blunderer,fumbler,bumbler,sad_sack,botcher,fuckup bunk,berth,built_in_bed
  bunker,sand_trap bunsen_burner,bunsen,etna bunt,stinking_smut bunya_bunya,bunya_bunya_tree
  bur_marigold,burr_marigold,sticktight bur_oak,burr_oak,mossy_cup_oak,mossycup_oak burdock,clotbur
  bureaucrat,administrative_official burette,buret burgess,burgher burgrass,bur_grass
  burial_chamber,sepulcher,sepulchre,sepulture burial_mound,grave_mound,barrow,tumulus burlap,gunny
  burnous,burnoose,burnouse burp_gun,machine_pistol burqa,burka bursa_omentalis,omental_bursa,lesser_peritoneal_cavity
  burster,bursting_charge,explosive_charge burweed_marsh_elder,false_ragweed bus,jalopy,heap
  bus_terminal,bus_depot,bus_station,coach_station busby,shako bush_clover,lespedeza bush_poppy,tree_poppy
  bush_violet,browallia bushbuck,guib bushtit,bush_tit businessman,man_of_affairs businessperson,bourgeois
  buskin,combat_boot,desert_boot,half_boot,top_boot busman,bus_driver busybody,nosy_parker,nosey_parker,quidnunc
  butacaine,butacaine_sulfate butanone,methyl_ethyl_ketone butcher,meatman butcher_board,butcher_block
  butcher_shop,meat_market butler,pantryman butt,butt_end butterbean,civet_bean butterbur,bog_rhubarb
  buttercup,butterflower,butter_flower,crowfoot,goldcup buttercup_family,crowfoot_family butterfly_bush,buddleia
  butterfly_flower,schizanthus butterfly_weed,orange_milkweed,chigger_flower,chiggerflower,pleurisy_root,tuber_root
  buttermilk_biscuit,soda_biscuit butternut,butternut_tree,white_walnut
  buttocks,nates,arse,backside,buns,hindquarters,hind_end,keister,posterior,prat,rear_end,tail_end,tooshie,tush,bottom,behind,derriere,fanny,ass
  button_quail,bustard_quail,hemipode button_tree,button_mangrove buttonhole,button_hole buttress,buttressing
  butyl_alcohol,butanol butyl_nitrite,isobutyl_nitrite butylene,butene butyric_acid,butanoic_acid
  buyer,purchaser,emptor,vendee buzz_bomb,robot_bomb,flying_bomb buzzard,turkey_buzzard,turkey_vulture
  by_blow,love_child,illegitimate_child,illegitimate,whoreson by_catch,bycatch by_product,byproduct,spin_off
  bypass_condenser,bypass_capacitor byway,bypath,byroad cabaret,nightclub,night_club,nightspot cabbage,chou
  cabbage_bark,cabbage_bark_tree cabbage_palmetto,cabbage_palm cabin_class,second_class,economy_class
  cabin_cruiser,pleasure_boat,pleasure_craft cabinetmaker,furniture_maker cable,line,transmission_line
  cable_railway,funicular,funicular_railway cable_television,cable_system,cable_television_service caboose,cookhouse
  cacao,cacao_tree,chocolate_tree cacao_bean,cocoa_bean cacique,cazique cacodemon,cacodaemon cacodyl,tetramethyldiarsine
  cacodyl_group,cacodyl_radical,arsenic_group cad,bounder,blackguard cadaver,corpse caddie,golf_caddie
  caddis_fly,caddice_fly caddisworm,strawworm caddy,tea_caddy cadet,plebe cafe,coffeehouse,coffee_shop,coffee_bar
  cafe_royale,coffee_royal caffeine,caffein caffeine_addict,caffein_addict caftan,kaftan caiman,cayman
  cairn,cairn_terrier cairngorm,smoky_quartz cake,patty cakehole,maw,yap calabar_bean,ordeal_bean
  calabur_tree,calabura,silk_wood,silkwood calamari,calamary calash,caleche calcarine_sulcus,calcarine_fissure
  calceolaria,slipperwort calciferol,viosterol,ergocalciferol,cholecalciferol calcitonin,thyrocalcitonin
  calcium_blocker,calcium_channel_blocker calcium_hydride,hydrolith
  calcium_hydroxide,slaked_lime,hydrated_lime,calcium_hydrate,caustic_lime,lime_hydrate
  calcium_oxide,quicklime,calx,calcined_lime,fluxing_lime,unslaked_lime,burnt_lime
  calcium_stearate,calcium_octadecanoate calcium_sulphate,calcium_sulfate calculator,calculating_machine
  calculus,concretion caldron,cauldron caliche,hardpan caliper,calliper caliph,calif,kaliph,kalif,khalif,khalifah
  calk,calkin call_center,call_centre calla_lily,calla,arum_lily caller,company caller_up,phoner,telephoner
  calligrapher,calligraphist calliope,steam_organ calomel,mercurous_chloride calpac,calpack,kalpac
  calumet,peace_pipe,pipe_of_peace calycanthus_family,strawberry_shrub_family calypso,fairy_slipper
  camail,aventail,ventail camas,camass,quamash,camosh,camash camellia,camelia camera,photographic_camera
  camera_lens,optical_lens cameraman,camera_operator,cinematographer camisole,underbodice camouflage,camo
  camp,encampment,cantonment,bivouac campaigner,candidate,nominee campanile,belfry campanula,bellflower
  camping_bus,motor_home can_opener,tin_opener canal_boat,narrow_boat,narrowboat canary,canary_bird
  canary_grass,birdseed_grass canarybird_flower,canarybird_vine,canary_creeper cancerweed,cancer_weed
  candelabrum,candelabra candied_apple,candy_apple,taffy_apple,caramel_apple,toffee_apple
  candied_fruit,succade,crystallized_fruit candle,wax_light candleberry,swamp_candleberry candlenut,varnish_tree
  candlestick,candle_holder candy,confect canebrake_rattlesnake,canebrake_rattler canecutter,swamp_hare
  canella,canella_bark,white_cinnamon canine_tooth,eyetooth,eye_tooth,cuspid canistel,canistel_tree canister,cannister
  canker_brake,dagger_fern,evergreen_wood_fern cannabin,cannabis_resin
  canned_food,canned_foods,canned_goods,tinned_goods canned_meat,tinned_meat cannibal,anthropophagus,anthropophagite
  cannon_fodder,fresh_fish cannonball,cannon_ball,round_shot canoeist,paddler canola_oil,canola canopic_jar,canopic_vase
  cantala,manila_maguey cantaloup,cantaloupe_vine,cantaloup_vine canvasback,canvasback_duck
  canyon_oak,canyon_live_oak,maul_oak capacitor,capacitance,condenser,electrical_condenser caparison,trapping
  cape_jasmine,cape_jessamine cape_marigold,sun_marigold,star_of_the_veldt capelin,capelan,caplin
  caper_spurge,myrtle_spurge caper_tree,bay_leaved_caper capercaillie,capercailzie,horse_of_the_wood capeweed,gosmore
  capillary,capillary_vessel capillary_tube,capillary_tubing capital,chapiter capitate,capitate_bone,os_capitatum
  capote,hooded_coat cappuccino,cappuccino_coffee,coffee_cappuccino capric_acid,decanoic_acid caproic_acid,hexanoic_acid
  capsicum,capsicum_pepper_plant capstone,copestone,coping_stone captor,capturer capulin,capulin_tree capybara,capibara
  car,motorcar car_battery,automobile_battery car_tire,automobile_tire,auto_tire,rubber_tire
  carabiner,karabiner,snap_ring caracal,desert_lynx caracul,karakul carafe,decanter carambola,carambola_tree
  caranday,caranda,caranda_palm,wax_palm carangid_fish,carangid caravansary,caravanserai,caravan_inn
  carbineer,carabineer,carabinier carbohydrate,saccharide carbohydrate_loading,carbo_loading
  carbolic_acid,hydroxybenzene,oxybenzene,phenylic_acid carbon_arc_lamp,carbon_arc carbon_black,lampblack,soot,smut
  carbon_dioxide,carbonic_acid_gas carbon_monoxide,carbon_monoxide_gas carbon_nanotube,nanotube
  carbon_tetrachloride,carbon_tet,tetrachloromethane,perchloromethane carbonado,black_diamond carboxyl,carboxyl_group
  carburetor,carburettor carcajou,skunk_bear carcase,carcass card_index,card_catalog,card_catalogue cardamom,cardamon
  cardboard,composition_board cardiac_glycoside,cardiac_glucoside cardiac_muscle,heart_muscle
  cardiac_pacemaker,sinoatrial_node cardiac_plexus,plexus_cardiacus cardiograph,electrocardiograph
  cardiologist,heart_specialist,heart_surgeon cardsharp,card_sharp,cardsharper,card_sharper,sharper,card_shark
  cargo,lading,freight,shipment,consignment cargo_area,cargo_deck,cargo_hold,storage_area cargo_ship,cargo_vessel
  caribou,reindeer carinate,carinate_bird,flying_bird carnation,clove_pink carnation_family,pink_family
  carnauba_wax,carnauba carnelian,cornelian carnivorous_bat,microbat
  carob,carob_bean,algarroba_bean,algarroba,locust_bean,locust_pod carob_tree,carob_bean_tree caroler,caroller
  carotene,carotin carotid_artery,arteria_carotis carotid_plexus,plexus_caroticus
  carousel,carrousel,luggage_carousel,luggage_carrousel carpal_bone,carpal,wrist_bone carper,niggler
  carpet_beater,rug_beater carpet_beetle,carpet_bug carpet_moth,tapestry_moth carpet_pad,rug_pad,underlay,underlayment
  carport,car_port carrack,carack carrageen,carageen,carragheen carrageenin,carrageenan carrel,carrell
  carriage,passenger_car cart_track,cartroad carthorse,cart_horse,drayhorse cartilage,gristle
  cartilaginous_fish,chondrichthian cartographer,map_maker cartouche,cartouch cartridge_extractor,cartridge_remover
  cartridge_holder,cartridge_clip,clip caruncle,caruncula casaba,casaba_melon
  cascara,cascara_sagrada,chittam_bark,chittem_bark cascara_buckthorn,bearberry,bearwood,chittamwood,chittimwood
  cascarilla_bark,eleuthera_bark,sweetwood_bark case_shot,canister_shot
  cash_machine,cash_dispenser,automated_teller_machine,automatic_teller_machine,automated_teller,automatic_teller
  cashew,cashew_tree cashier,bank_clerk casino,gambling_casino casquet,casquetel cassava,cassava_starch,manioc,manioca
  castle,palace castor_oil_plant,castor_bean_plant,palma_christi,palma_christ castor_sugar,caster_sugar casuist,sophist
  cat,true_cat cat_thyme,marum cataloger,cataloguer catalytic_cracker,cat_cracker catclaw,black_bead
  caterpillar_track,caterpillar_tread catfish,mudcat cationic_detergent,invert_soap catkin,ament catmint,catnip
  catsup_bottle,ketchup_bottle cattalo,beefalo cattle,cows,kine,oxen cattle_guard,cattle_grid cattleman,cow_man,beef_man
  cattleship,cattle_boat cattley_guava,purple_strawberry_guava caudate_nucleus,caudate caulk,caulking cautery,cauterant
  cavalier,chevalier cavalier_hat,slouch_hat cavalryman,trooper caveman,cave_man,cave_dweller
  cavernous_sinus,sinus_cavernosus caviar,caviare caviuna_wood,jacaranda
  cayenne,cayenne_pepper,chili_pepper,chilli_pepper,jalapeno cecropia,cecropia_moth cecum,caecum,blind_gut
  cedar,cedar_tree cedar_mahogany,sapele_mahogany cedar_waxwing,cedarbird
  ceiba_tree,silk_cotton_tree,white_silk_cotton_tree ceibo,crybaby_tree,cry_baby_tree,common_coral_tree
  celandine_poppy,wood_poppy celebrant,celebrator,celebrater celebrity,famous_person
  celeriac,celery_root,knob_celery,root_celery,turnip_rooted_celery celery_cabbage,napa,pe_tsai
  celery_top_pine,celery_topped_pine celestial_body,heavenly_body
  celiac_trunk,celiac_artery,truncus_celiacus,arteria_celiaca cell_membrane,cytomembrane,plasma_membrane
  cellist,violoncellist cello,violoncello cellular_telephone,cellular_phone
  cellulose_nitrate,nitrocellulose,guncotton,nitrocotton cellulose_triacetate,triacetate celom,coelom,celoma
  celtuce,stem_lettuce cembra_nut,cedar_nut cement_mixer,concrete_mixer cementite,iron_carbide cenobite,coenobite
  cenotaph,empty_tomb censer,thurible census_taker,enumerator center_bit,centre_bit center_field,centerfield,center
  center_fielder,centerfielder centerboard,centreboard,drop_keel,sliding_keel centerpiece,centrepiece
  central,telephone_exchange,exchange central_artery_of_the_retina,arteria_centralis_retinae
  central_nervous_system,systema_nervosum_centrale central_processing_unit,central_processor
  central_sulcus,sulcus_centralis central_vein_of_retina,vena_centrales_retinae
  central_vein_of_suprarenal_gland,vena_centralis_glandulae_suprarenalis central_veins_of_liver,venae_centrales_hepatis
  centrifuge,separator centrist,middle_of_the_roader,moderate centromere,kinetochore centrosome,central_body
  cephalic_vein,vena_cephalica cephalopod,cephalopod_mollusk ceratopsian,horned_dinosaur ceratosaur,ceratosaurus
  cereal,food_grain cerebellar_artery,arteria_cerebelli cerebellar_vein,vena_cerebellum
  cerebral_aqueduct,aqueductus_cerebri cerebral_artery,arteria_cerebri cerebral_cortex,cerebral_mantle,cortex
  cerebral_vein,vena_cerebri cero,pintado cerotic_acid,hexacosanoic_acid cerumen,earwax cerussite,white_lead_ore
  cervical_artery,areteria_cervicalis cervical_canal,canalis_cervicis_uteri
  cervical_glands,cervical_glands_of_the_uterus,glandulae_cervicales_uteri cervical_plexus,plexus_cervicalis
  cervical_vein,deep_cervical_vein,vena_cervicalis_profunda cervical_vertebra,neck_bone cesium,caesium cesspool,cesspit
  cetacean,cetacean_mammal chabazite,chabasite chacma,chacma_baboon chador,chadar,chaddar,chuddar chafeweed,wood_cudweed
  chaffweed,bastard_pimpernel,false_pimpernel chain_mail,ring_mail,chain_armor,chain_armour,ring_armor,ring_armour
  chain_pickerel,chain_pike chainsaw,chain_saw chairlift,chair_lift chairman,chairwoman,chairperson chaise_longue,chaise
  chalcedony,calcedony chalcid_fly,chalcidfly,chalcid,chalcid_wasp chalcocite,copper_glance chalcopyrite,copper_pyrites
  chalice_vine,trumpet_flower,cupflower chalk_line,snap_line,snapline chalkpit,chalk_pit challah,hallah
  chambered_nautilus,pearly_nautilus chambermaid,fille_de_chambre chamberpot,thunder_mug chameleon,chamaeleon
  chamois,chamois_leather,chammy,chammy_leather,shammy,shammy_leather chamomile,camomile champagne,bubbly
  champion,champ,title_holder chanar,chanal chancel,bema chancellor,prime_minister
  chanfron,chamfron,testiere,frontstall,front_stall channel_catfish,channel_cat chanter,melody_pipe
  chanterelle,chantarelle chap,fellow,fella,lad,bloke chaparral_pea,stingaree_bush chapatti,chapati chaperon,chaperone
  characin,characin_fish,characid character_printer,character_at_a_time_printer,serial_printer
  chard,spinach_beet,leaf_beet,chard_plant charger,battery_charger charm,good_luck_charm charnel_house,charnel
  chartist,technical_analyst charwoman,cleaning_woman,cleaning_lady chaulmoogra,chaulmoogra_tree,chaulmugra
  cheapskate,tightwad check_girl,hatcheck_girl checkerbloom,wild_hollyhock checkerboard,checker_board
  checkout,checkout_counter checkroom,left_luggage_office cheddar,cheddar_cheese
  cheek_muscle,buccinator_muscle,musculus_buccinator
  cheekbone,zygomatic_bone,zygomatic,malar,malar_bone,jugal_bone,os_zygomaticum cheeseboard,cheese_tray cheetah,chetah
  chelate,chelate_compound chelonian,chelonian_reptile chemical,chemical_substance chemical_bomb,gas_bomb chemise,shimmy
  chemistry_lab,chemistry_laboratory,chem_lab chenille,chenille_cord cherimoya,cherimoya_tree cherry_apple,cherry_crab
  cherry_laurel,laurel_cherry cherry_plum,myrobalan,myrobalan_plum cherrystone,cherrystone_clam chervil,beaked_parsley
  chessboard,chess_board chessman,chess_piece chest_cavity,thoracic_cavity cheval_de_frise,chevaux_de_frise
  chevrotain,mouse_deer chew,chaw,quid chewing_gum,gum chewink,cheewink chiasma,chiasm,decussation
  chickasaw_plum,hog_plum_bush chicken,poulet,volaille chicken_broth,chicken_stock chicken_cacciatore,chicken_cacciatora
  chicken_coop,coop,hencoop,henhouse chicken_hawk,hen_hawk chicken_leg,chicken_drumstick chicken_louse,shaft_louse
  chicken_paprika,chicken_paprikash chicken_yard,hen_yard,chicken_run,fowl_run chickpea,garbanzo
  chickweed_phlox,sand_phlox chicle,chicle_gum chicory,chicory_root chicory_escarole,escarole chief,top_dog
  chief_executive_officer,chief_operating_officer chigetai,dziggetai chigoe,chigger,chigoe_flea child,minor,tiddler,fry
  child_prodigy,infant_prodigy,wonder_child chili,chili_con_carne chilli,chilly,chile chimney_corner,inglenook
  chimney_plant,chimney_bellflower chimney_swift,chimney_swallow chimneysweeper,chimneysweep china_cabinet,china_closet
  china_clay,china_stone,kaolin,kaoline,porcelain_clay china_pink,rainbow_pink chinaberry_tree,azederach,azedarach
  chincapin,chinkapin chincherinchee,wonder_flower chinese_mustard,indian_mustard,leaf_mustard,gai_choi
  chinook_salmon,chinook,king_salmon chinquapin_oak,chinkapin_oak,yellow_chestnut_oak chipboard,hardboard
  chiropodist,foot_doctor,podiatrist chitterlings,chitlins,chitlings chives,chive,cive,schnittlaugh
  chloroform,trichloromethane chlorophyll,chlorophyl chlorophyll_c,chlorofucin chloropicrin,nitrochloroform
  choanocyte,collar_cell chocolate_sauce,chocolate_syrup choice_morsel,tidbit,titbit choirmaster,precentor,cantor
  choke,choke_coil,choking_coil chokedamp,blackdamp chokey,choky cholesterol,cholesterin
  chop_suey_greens,tong_ho,shun_giku chopped_steak,chop_steak,chopsteak,hamburger_steak,beef_patty
  chordamesoderm,chordomesoderm chorioallantois,chorioallantoic_membrane choroid,choroid_coat
  choroid_plexus,plexus_choroideus choroid_vein,vena_choroidea choroidal_artery,arteria_choroidea
  chorus_girl,showgirl,chorine chow,chuck,eats,grub chrism,chrisom,sacramental_oil,holy_oil chromatin,chromatin_granule
  chufa,yellow_nutgrass,earth_almond,ground_almond,rush_nut chukka,chukka_boot chump,patsy,fall_guy,sucker,soft_touch
  chunga,seriema church,church_building churchgoer,church_member churn,butter_churn cicada,cicala cichlid,cichlid_fish
  cider,cyder cigar_lighter,cigarette_lighter,pocket_lighter cigarette,cigaret,coffin_nail cigarette_paper,rolling_paper
  cilantro,coriander,coriander_plant ciliary_artery,arteria_ciliaris ciliary_veins,venae_ciliares
  ciliate,ciliated_protozoan,ciliophoran cinch,girth cinchona,cinchona_bark cincture,waistband,waistcloth
  cinder_block,clinker_block,breeze_block cinema,movie_theater,movie_theatre,movie_house,picture_palace
  cingulate_gyrus,gyrus_cinguli cinnamon_fern,fiddlehead_fern cinnamon_roll,cinnamon_bun,cinnamon_snail
  cinnamon_stone,essonite,hessonite circuit,electrical_circuit,electric_circuit
  circuit_board,circuit_card,plug_in,add_in circular_plane,compass_plane circular_saw,buzz_saw
  circulatory_system,cardiovascular_system circumflex_artery_of_the_thigh,arteria_circumflexa_femoris
  circumflex_femoral_vein,vena_circumflexus_femoris circumflex_humeral_artery,arteria_circumflexa_humeri
  circumflex_iliac_artery,arteria_circumflexa_ilium circumflex_iliac_vein,vena_circumflexa_ilium
  circumflex_scapular_artery,arteria_circumflexa_scapulae circumflex_vein,vena_circumflexa circus_tent,big_top,round_top
  cirque,corrie,cwm cirrocumulus,cirrocumulus_cloud cirrostratus,cirrostratus_cloud cirrus,cirrhus
  citrange,citrange_tree citrophilous_mealybug,citrophilus_mealybug citrus,citrus_fruit,citrous_fruit
  cittern,cithern,citole,gittern city_slicker,city_boy civic_leader,civil_leader civies,civvies
  civil_authority,civil_officer civil_rights_leader,civil_rights_worker,civil_rights_activist
  civilian_clothing,civilian_dress,civilian_garb,plain_clothes clack_valve,clack,clapper_valve
  cladode,cladophyll,phylloclad,phylloclade clansman,clanswoman,clan_member clapboard,weatherboard,weatherboarding
  clarified_butter,drawn_butter clarinetist,clarinettist clasp_knife,jackknife classroom,schoolroom
  claw_hammer,clawhammer clean_room,white_room cleaner,dry_cleaner cleaners,dry_cleaners
  cleaning_implement,cleaning_device,cleaning_equipment cleansing_agent,cleanser cleaver,meat_cleaver
  cleavers,clivers,goose_grass,catchweed,spring_cleavers cleft,crevice,fissure,scissure cleg,clegg,horse_fly
  cleistothecium,cleistocarp clerestory,clearstory clergyman,reverend,man_of_the_cloth
  cleric,churchman,divine,ecclesiastic clerid_beetle,clerid click_beetle,snapping_beetle cliff,drop_off
  cliff_brake,rock_brake cliff_rose,sea_pink climber,social_climber
  climbing_bittersweet,false_bittersweet,staff_vine,shrubby_bittersweet
  climbing_hempweed,climbing_boneset,wild_climbing_hempweed,climbing_hemp_vine
  climbing_maidenhair,climbing_maidenhair_fern,snake_fern clinch,clench cling,clingstone cling_film,clingfilm
  clinical_thermometer,mercury_in_glass_clinical_thermometer clinid,clinid_fish clitoral_vein,vena_clitoridis
  clitoris,clit cloakmaker,furrier clock_face,clock_dial clocksmith,clockmaker clog,geta,patten
  clomiphene,clomiphene_citrate closed_gentian,blind_gentian closed_loop,closed_loop_system clostridium,clostridia
  clot,coagulum cloth_cap,flat_cap clothes_closet,clothespress clothes_dryer,clothes_drier
  clothes_hamper,laundry_basket,clothes_basket clothes_tree,coat_tree,coat_stand clothespin,clothes_pin,clothes_peg
  clothier,haberdasher clothing,article_of_clothing,wear,wearable,habiliment
  clothing_store,haberdashery,haberdashery_store,mens_store
  cloudberry,dwarf_mulberry,bakeapple,baked_apple_berry,salmonberry clout_nail,clout clove_oil,oil_of_cloves
  cloven_foot,cloven_hoof clover_fern,pepperwort clown,buffoon club_car,lounge_car club_moss,lycopod
  club_sandwich,triple_decker clumber,clumber_spaniel clupeid_fish,clupeid clutch_bag,clutch co_ed,college_girl
  coach_house,carriage_house coagulant,coagulator coagulation_factor,clotting_factor coal_mine,coalpit
  coal_miner,collier,pitman coalbin,coalhole coat_hanger,clothes_hanger,dress_hanger coat_of_arms,blazon,blazonry
  coat_of_mail_shell,sea_cradle,polyplacophore coat_rack,coatrack,hatrack coati,coati_mondi,coati_mundi,coon_cat
  coauthor,joint_author coaxial_cable,coax,coax_cable cobalamin,cyanocobalamin,antipernicious_anemia_factor
  cobalt_blue,cobalt_ultramarine cobble,cobblestone,sett cobbler,shoemaker cobia,sergeant_fish cobnut,filbert
  cocaine,cocain cocarboxylase,thiamine_pyrophosphate coccidium,eimeria coccus,cocci coccygeal_nerve,nervus_coccygeus
  coccygeal_plexus,plexus_coccygeus coccygeal_vertebra,caudal_vertebra coccyx,tail_bone cochin,cochin_china
  cochon_de_lait,suckling_pig cock_a_leekie,cocky_leeky cockateel,cockatiel,cockatoo_parrot cocker_spaniel,cocker
  cocklebur,cockle_bur,cockleburr,cockle_burr cockspur_thorn,cockspur_hawthorn cocktail_sauce,seafood_sauce
  coco_plum,coco_plum_tree,cocoa_plum,icaco cocoa,hot_chocolate,drinking_chocolate coconut,coconut_meat
  coconut_milk,coconut_cream coconut_oil,copra_oil coconut_palm,coco_palm,coco,cocoa_palm,coconut_tree
  cocuswood,cocoswood cod,codfish codefendant,co_defendant codetalker,windtalker codfish_ball,codfish_cake
  codger,old_codger codling_moth,codlin_moth coelenterate,cnidarian coffee,java coffee_bean,coffee_berry
  coffee_break,tea_break coffee_mill,coffee_grinder coffee_senna,mogdad_coffee,styptic_weed,stinking_weed
  coffee_table,cocktail_table coffeecake,coffee_cake coffer,caisson coffin,casket cog_railway,rack_railway
  cohune_nut_oil,cohune_oil,cohune_fat cohune_palm,cohune coil,helix coil_spring,volute_spring colander,cullender
  cold_cereal,dry_cereal cold_chisel,set_chisel cold_cream,coldcream,face_cream,vanishing_cream coleslaw,slaw
  coleus,flame_nettle colic_artery,arteria_colica colic_vein,vena_colica
  colicroot,colic_root,crow_corn,star_grass,unicorn_root collaborationist,quisling collage,montage
  collards,collard_greens collared_peccary,javelina colleague,co_worker,fellow_worker,workfellow collectible,collectable
  collectivist,leftist,left_winger collector,aggregator college_student,university_student
  collegian,college_man,college_boy collembolan,springtail colobus,colobus_monkey cologne,cologne_water,eau_de_cologne
  colonizer,coloniser color_television,colour_television,color_television_system,colour_television_system
  color_tube,colour_tube,color_television_tube,colour_television_tube color_wash,colour_wash
  coloratura,coloratura_soprano colored_person,colored colorimeter,tintometer
  coloring,colouring,food_coloring,food_colouring,food_color,food_colour
  coloring_material,colouring_material,color,colour colostrum,foremilk colter,coulter colubrid_snake,colubrid
  columbine,aquilegia,aquilege columbite_tantalite,coltan columbo,pyramid_plant column,chromatography_column
  columnar_cell,columnar_epithelial_cell columnist,editorialist comb_footed_spider,theridiid
  combatant,battler,belligerent,scrapper combustible,combustible_material comedian,comic
  comestible,eatable,pabulum,victual comfort_woman,ianfu comfrey,cumfrey comma,comma_butterfly
  command_post,general_headquarters commander_in_chief,generalissimo commanding_officer,commandant,commander
  commissar,political_commissar commissariat,provisions,viands,victuals commode,crapper,potty commodity,trade_good,good
  commodity_exchange,commodities_exchange,commodities_market common_allamanda,golden_trumpet common_ax,common_axe
  common_basil,sweet_basil common_bean,common_bean_plant
  common_bearberry,red_bearberry,wild_cranberry,mealberry,hog_cranberry,sand_berry,sandberry,mountain_box,creashak
  common_bile_duct,bile_duct common_broom,green_broom common_burdock,lesser_burdock common_carotid_artery,common_carotid
  common_comfrey,boneset common_dogbane,spreading_dogbane common_duckweed,lesser_duckweed common_eel,freshwater_eel
  common_fig,common_fig_tree common_flat_pea,native_holly
  common_foxglove,fairy_bell,fingerflower,finger_flower,fingerroot,finger_root
  common_garden_cress,garden_pepper_cress,pepper_grass common_ginger,stem_ginger common_heath,blunt_leaf_heath
  common_hop,common_hops,bine common_horehound,white_horehound common_horsetail,field_horsetail
  common_jasmine,true_jasmine,jessamine common_laburnum,golden_chain,golden_rain common_madia,common_tarweed
  common_maidenhair,southern_maidenhair common_marigold,pot_marigold,ruddles common_milkwort,gand_flower
  common_moonseed,yellow_parilla common_morel,sponge_mushroom,sponge_morel
  common_mullein,great_mullein,flannel_mullein,woolly_mullein common_oak,pedunculate_oak
  common_osier,hemp_willow,velvet_osier common_pepper,black_pepper,white_pepper common_plantain,cart_track_plant
  common_polypody,wall_fern,golden_maidenhair,sweet_fern common_purslane,pussley,pussly,verdolagas
  common_raccoon,common_racoon common_rush,soft_rush common_sage,ramona common_speedwell,gypsyweed
  common_staghorn_fern,elkhorn_fern common_sunflower,mirasol common_unicorn_plant,elephant_tusk,proboscis_flower
  common_valerian,garden_heliotrope common_vetchling,meadow_pea,yellow_vetchling common_water_snake,banded_water_snake
  common_white_dogwood,eastern_flowering_dogwood common_wood_sorrel,cuckoo_bread common_wormwood,absinthe
  common_yellowwood,bastard_yellowwood commoner,common_man,common_person communicating_artery,arteria_communicans
  communist,commie community_center,civic_center compact,powder_compact compact_disc_recordable,compact_disc_write_once
  compact_disk,compact_disc companion,comrade compass_plant,prairie_lotus,prairie_trefoil complex,coordination_compound
  component,constituent,element composite,composite_plant compositor,typesetter,typographer compote,fruit_compote
  compression_bandage,tourniquet
  computer,computing_machine,computing_device,data_processor,electronic_computer,information_processing_system
  computer_expert,computer_guru computer_keyboard,keypad computer_screen,computer_display
  computer_system,computing_system,automatic_data_processing_system conceptus,fertilized_egg concert_goer,music_lover
  concert_grand,concert_piano concessionaire,concessioner conciliator,make_peace,peacemaker,reconciler
  concubine,courtesan,doxy condensation_pump,diffusion_pump condenser_microphone,capacitor_microphone condominium,condo
  conductor,music_director condylar_process,condyloid_process,mandibular_condyle cone_cell,retinal_cone
  cone_clutch,cone_friction_clutch conenose,cone_nosed_bug,conenose_bug,big_bedbug,kissing_bug confectionary,candy_store
  confectioner,candymaker confederate,collaborator,henchman,partner_in_crime conference_center,conference_house
  conference_table,council_table,council_board confidant,intimate confidence_man,con_man,con_artist
  conformal_projection,orthomorphic_projection congenator,congeneric conger,conger_eel congo_copal,congo_gum
  congou,congo,congou_tea congress_boot,congress_shoe,congress_gaiter congressman,congresswoman
  conic_projection,conical_projection conidium,conidiospore conifer,coniferous_tree conjugate_solution,conjugate
  conjugated_protein,compound_protein conjunctival_veins,venae_conjunctivales
  connection,connexion,connector,connecter,connective connoisseur,cognoscente conqueror,vanquisher
  conservative,conservativist conservatory,conservatoire conserve,preserve,conserves,preserves consigner,consignor
  conspirator,coconspirator,machinator consultant,adviser,advisor consumptive,tubercular
  container_ship,containership,container_vessel contaminant,contamination contemporary,coeval
  continental_breakfast,petit_dejeuner continental_slope,bathyal_zone,bathyal_district contour_map,relief_map
  contrabassoon,contrafagotto,double_bassoon contraceptive,contraceptive_device,prophylactic_device,birth_control_device
  contrail,condensation_trail contrast_medium,contrast_material control_circuit,negative_feedback_circuit
  control_key,command_key control_panel,instrument_panel,control_board control_stick,joystick controller,control
  conventicle,meetinghouse converging_lens,convex_lens conversationalist,conversationist,schmoozer converter,convertor
  conveyance,transport conveyor_belt,conveyer_belt cookie_jar,cooky_jar cookie_sheet,baking_tray cooler,ice_chest
  coolie,cooly cooling_system,engine_cooling_system coonskin_cap,coonskin cooper,barrel_maker cooperator,pardner
  cooter,river_cooter copaiba,copaiba_balsam,balsam_capivi copalite,copaline,fossil_copal copepod,copepod_crustacean
  copilot,co_pilot coping,cope copper_beech,purple_beech copper_sulfate,copper_sulphate,cupric_sulfate,cupric_sulphate
  coprolith,fecalith,faecalith,stercolith copy_editor,copyreader,text_editor copycat,emulator,aper copyist,scrivener
  coquette,flirt,vamper,minx,prickteaser coral,red_coral,precious_coral coral_bush,flame_bush
  coral_root_bittercress,coralroot,coralwort coral_tree,erythrina coralwood,coral_wood,peacock_flower_fence
  corbel_step,corbie_step,corbiestep,crow_step cordgrass,cord_grass cords,corduroys coreid_bug,coreid
  coreopsis,tickseed,tickweed,tick_weed corespondent,co_respondent corkscrew,bottle_screw corkwood,corkwood_tree
  corn,edible_corn corn_chamomile,field_chamomile corn_cockle,corn_campion,crown_of_the_field corn_dab,corn_dodger
  corn_earworm,cotton_bollworm,tomato_fruitworm,tobacco_budworm,vetchworm corn_marigold,field_marigold
  corn_mint,field_mint corn_poppy,field_poppy corn_snake,red_rat_snake corn_spurry,corn_spurrey corn_whiskey,corn_whisky
  corncrake,land_rail corner,nook cornice,valance,valance_board,pelmet cornpone,pone cornsilk,corn_silk
  cornsmut,corn_smut cornstalk,corn_stalk cornstarch,cornflour coronal_suture,sutura_coronalis
  coronary_artery,arteria_coronaria coronary_sinus,sinus_coronarius coroner,medical_examiner
  coronoid_process,processus_coronoideus corozo,corozo_palm corporate_executive,business_executive corporation,tummy
  corpus_striatum,striatum,striate_body correspondent,letter_writer corrugated_board,corrugated_cardboard
  corrugated_fastener,wiggle_nail corselet,corslet corset,stays cortical_area,cortical_region
  corticosteroid,corticoid,adrenal_cortical_steroid corundom,corundum corythosaur,corythosaurus cos,romaine
  cos_lettuce,romaine_lettuce cosigner,cosignatory cosmetic_surgeon,plastic_surgeon cosmographer,cosmographist
  cosmopolitan,cosmopolite costermonger,barrow_man,barrow_boy costmary,alecost,bible_leaf,mint_geranium,balsam_herb
  costumier,costumer,costume_designer cosy,tea_cosy,cozy,tea_cozy cottage_cheese,pot_cheese,farm_cheese
  cottager,cottage_dweller cotton_candy,spun_sugar,candyfloss cotton_fiber,cotton_wool cotton_grass,cotton_rush
  cotton_thistle,woolly_thistle cottonseed_cake,cotton_cake cotyledon,seed_leaf coude_telescope,coude_system
  cougar,puma,mountain_lion cough_drop,troche,pastille,pastil coulisse,wing_flat coumarone_indene_resin,coumarone_resin
  council_member,councillor counsel,counselor_at_law,pleader countenance,physiognomy,phiz,visage
  counterbore,countersink_bit counterfeit,forgery counterpart,similitude counterperson,counterwoman,counterman
  counterrevolutionist,counter_revolutionist,counterrevolutionary counterweight,counterbalance,counterpoise,balance
  country_store,general_store,trading_post county_agent,agricultural_agent,extension_agent courier,messenger
  court,courtroom cousin,first_cousin,cousin_german,full_cousin couturier,fashion_designer,clothes_designer
  cover,covert,concealment cover_girl,pin_up,lovely cover_glass,cover_slip cover_version,cover_song
  covered_wagon,prairie_wagon,prairie_schooner cow,moo_cow cow_chip,cow_dung,buffalo_chip cow_parsley,wild_chervil
  cow_parsnip,hogweed cow_pen,cattle_pen,corral cow_pie,cowpie cow_shark,six_gilled_shark
  cowbarn,cowshed,cow_barn,cowhouse,byre cowberry,mountain_cranberry,lingonberry,lingenberry,lingberry,foxberry
  cowboy,cowpuncher,puncher,cowman,cowpoke,cowhand,cowherd cowboy_hat,ten_gallon_hat cowherb,cow_cockle cowhide,cowskin
  cowl,cowling cownose_ray,cow_nosed_ray cowpea,black_eyed_pea
  cowpen_daisy,golden_crownbeard,golden_crown_beard,butter_daisy cowrie,cowry coxswain,cox coyol,coyol_palm
  coyote,prairie_wolf,brush_wolf coyote_brush,coyote_bush,chaparral_broom,kidney_wort coypu,nutria
  crab_apple,crabapple,cultivated_crab_apple crab_eating_dog,crab_eating_fox crab_eating_macaque,croo_monkey
  crab_louse,pubic_louse crabeater_seal,crab_eating_seal crabgrass,crab_grass,finger_grass crack_addict,binger
  crack_cocaine,tornado crack_willow,brittle_willow,snap_willow crackle,crackleware,crackle_china
  crackpot,nut_case,screwball crampon,crampoon cranberry_bush,highbush_cranberry crane_fly,daddy_longlegs
  cranial_cavity,intracranial_cavity crank_handle,starting_handle crap,shit,shite,turd
  crape_jasmine,crepe_jasmine,crepe_gardenia,pinwheel_flower,coffee_rose crape_myrtle,crepe_myrtle,crepe_flower
  crawfish,crawdad,ecrevisse crayon,wax_crayon crazy,loony,looney,nutcase crazyweed,crazy_weed
  cream_of_tartar,tartar,potassium_bitartrate,potassium_hydrogen_tartrate cream_of_tartar_tree,sour_gourd
  cream_pitcher,creamer creatine,creatin creature,wight creche,foundling_hospital credenza,credence
  creeping_bent,creeping_bentgrass creeping_buttercup,creeping_crowfoot creeping_oxalis,creeping_wood_sorrel
  creeping_snowberry,moxie_plum,maidenhair_berry crematory,crematorium crenel,crenelle creosote_bush,coville,hediondilla
  crepe_fern,king_fern cresol,methyl_phenol cress,cress_plant
  crested_wheatgrass,crested_wheat_grass,fairway_crested_wheat_grass crevalle_jack,jack_crevalle crew_neck,crew_neckline
  criminal,felon,crook,outlaw,malefactor cringle,loop,grommet,grummet crinkleroot,crinkle_root,pepper_root,toothwort
  crisphead_lettuce,iceberg_lettuce crochet,crocheting crochet_needle,crochet_hook crockery,dishware
  crocodilian_reptile,crocodilian croissant,crescent_roll crookneck,crookneck_squash,summer_crookneck crooner,balladeer
  crop,harvest cross_bun,hot_cross_bun cross_examiner,cross_questioner cross_hair,cross_wire
  cross_leaved_heath,bell_heather cross_vine,quartervine,quarter_vine crosscut_saw,crosscut_handsaw,cutoff_saw
  crossjack,mizzen_course crossopterygian,lobefin,lobe_finned_fish crotalaria,rattlebox crottle,crottal,crotal
  croup,croupe,rump crow_garlic,false_garlic,field_garlic crowbait,crow_bait crowbar,wrecking_bar,pry,pry_bar
  crownbeard,crown_beard crownwork,jacket_crown crucible,melting_pot crucifer,cruciferous_plant crucifix,rood,rood_tree
  cruet,crewet cruise_ship,cruise_liner cruiser,police_cruiser,patrol_car,police_car,prowl_car,squad_car cruller,twister
  crushed_leather,crush cryptanalyst,cryptographer,cryptologist cryptocoryne,water_trumpet cryptomonad,cryptophyte
  crystal_oscillator,quartz_oscillator crystalline_lens,lens_of_the_eye ctene,comb_plate ctenophore,comb_jelly
  cub,young_carnivore cubby,snuggery,snug cubbyhole,pigeonhole cuboidal_cell,cuboidal_epithelial_cell
  cucking_stool,ducking_stool cuckooflower,cuckoo_flower,meadow_cress cuckoopint,lords_and_ladies cucumber,cuke
  cud,rechewed_food cue,cue_stick,pool_cue,pool_stick cuff,turnup cuisine,culinary_art cul,cul_de_sac,dead_end
  cultivated_land,farmland,plowland,ploughland,tilled_land,tillage,tilth culture_medium,medium
  cumulonimbus,cumulonimbus_cloud,thundercloud cumulus,cumulus_cloud cunner,bergall cuppa,cupper cupule,acorn_cup
  cur,mutt curacao,curacoa curate,minister_of_religion,minister,parson,pastor,rector curator,conservator
  curb,curbing,kerb curbstone,kerbstone curette,curet curio,curiosity,oddity,peculiarity,rarity
  curled_leaf_pondweed,curly_pondweed curler,hair_curler curly_grass,curly_grass_fern currawong,bell_magpie
  cursed_crowfoot,celery_leaved_buttercup curtain,drapery cushion_flower,pincushion_hakea
  custard_apple,custard_apple_tree custom_made,custom_built customhouse,customshouse cut,gash
  cutaneous_vein,vena_cutanea cutaway,cutaway_drawing,cutaway_model cutch,kutch cutlas,cutlass
  cutlassfish,frost_fish,hairtail cutlery,cutting_tool cutting_board,chopping_board cuttlefish,cuttle cyanamide,cyanamid
  cyano_group,cyano_radical,cyanide_group,cyanide_radical cyanobacteria,blue_green_algae cyber_terrorist,cyberpunk
  cyborg,bionic_man,bionic_woman cyclist,bicyclist,bicycler cyclops,water_flea cyma,cymatium cymbid,cymbidium
  cymling,pattypan_squash cynic,faultfinder cypress,cypress_tree cypress_vine,star_glory cyprinid,cyprinid_fish
  cyrilla,leatherwood,white_titi cyrilla_family,titi_family cystic_artery,arteria_cystica cystic_vein,vena_cystica
  cytoplasm,cytol czar,tsar,tzar czarina,tsarina,tzarina,czaritza,tsaritsa dabchick,little_grebe
  dachshund,dachsie,badger_dog dacoit,dakoit dada,daddy,pa,papa,pappa,pop daffodil_garlic,flowering_onion
  dagga,red_dagga,wilde_dagga dainty,delicacy,goody,kickshaw,treat daiquiri,rum_cocktail dairy,dairy_farm
  dairy_cattle,dairy_cow,milch_cow,milk_cow,milcher,milker dairymaid,milkmaid dairyman,dairy_farmer
  daisy_print_wheel,daisy_wheel daisybush,daisy_bush daisyleaf_grape_fern,daisy_leaved_grape_fern
  dallier,dillydallier,dilly_dallier,mope dallisgrass,dallis_grass,paspalum dalmatian,coach_dog,carriage_dog
  damask_rose,summer_damask_rose damask_violet,sweet_rocket dame,wench dammar,gum_dammar,damar,dammar_resin
  damp_proof_course,damp_course dampener,moistener damper_block,piano_damper damsel,damoiselle,damosel,damozel
  danaid,danaid_butterfly dancer,professional_dancer,terpsichorean dancing_master,dance_master dandelion,blowball
  dangleberry,dangle_berry danish,danish_pastry danseur,danseur_noble daredevil,madcap,swashbuckler,harum_scarum
  dark_bread,whole_wheat_bread,whole_meal_bread,brown_bread dark_eyed_junco,slate_colored_junco
  darkling_beetle,darkling_groung_beetle,tenebrionid darky,darkie,darkey darling,favorite,dearie,deary,ducky
  darnel,bearded_darnel,cheat darning_needle,embroidery_needle dartboard,dart_board dashiki,daishiki
  dasyurid_marsupial,dasyurid data_input_device,input_device data_system,information_system dawdler,laggard,lagger
  day_laborer,day_labourer day_nursery,day_care_center daybed,divan_bed daybook,ledger daydreamer,woolgatherer
  dead_person,dead_soul,deceased_person,deceased,decedent,departed deaf_mute,deaf_and_dumb_person death_camas,zigadene
  death_cap,death_cup,death_angel death_house,death_row death_knell,death_bell debaser,degrader debater,arguer
  debaucher,ravisher debris,junk,rubble,detritus debtor,debitor debutante,deb decaffeinated_coffee,decaf
  decal,decalcomania decapod_crustacean,decapod deceiver,cheater,beguiler deck_chair,beach_chair deckhand,roustabout
  deckle_edge,deckle declinometer,transit_declinometer decoration,ornamentation deep,oceanic_abyss deer,cervid
  deer_grass,meadow_beauty deerberry,squaw_huckleberry defamer,maligner,slanderer,vilifier,libeler,backbiter,traducer
  defecator,shitter defender,guardian,protector,shielder defense_attorney,defense_lawyer defense_system,defence_system
  defensive_structure,defense,defence defroster,deicer dehydrated_food,dehydrated_foods deist,freethinker
  deity,divinity,god deli,food_shop delineation,depiction,limning,line_drawing delinquent,juvenile_delinquent
  delivery_truck,delivery_van,panel_truck deliveryman,delivery_boy dell,dingle
  deltoid,deltoid_muscle,musculus_deltoideus deltoid_tuberosity,deltoid_eminence demagogue,demagog,rabble_rouser
  demiglace,demi_glaze democrat,populist demographer,demographist,population_scientist dental_plaque,bacterial_plaque
  dental_technician,denturist dentine,dentin dentist,tooth_doctor,dental_practitioner dentition,teeth
  denture,dental_plate deodar,deodar_cedar deodorant,deodourant deoxycytidine,cytidine deoxyguanosine,guanosine
  deoxyribonucleic_acid,desoxyribonucleic_acid deoxythymidine,thymidine departer,leaver,goer department_store,emporium
  dependant,dependent depilator,epilator depository,depositary,repository depth_charge,depth_bomb depth_gauge,depth_gage
  deputy,deputy_sheriff dermatologist,skin_doctor dermis,corium,derma derris_root,tuba_root descendant,descendent
  descent,declivity,fall,decline,declination,declension,downslope
  desert_plant,xerophyte,xerophytic_plant,xerophile,xerophilous_plant desert_soil,desertic_soil
  deserter,apostate,turncoat desiccant,drying_agent,siccative design,pattern
  designer,interior_designer,interior_decorator,house_decorator,room_decorator,decorator
  desk_clerk,hotel_desk_clerk,hotel_clerk desk_sergeant,deskman,station_keeper desktop,background,screen_background
  desperado,desperate_criminal dessert,afters destiny,fate destroyer,guided_missile_destroyer
  detached_house,single_dwelling detainee,political_detainee detective,tec,police_detective detector,sensing_element
  detention_cell,detention_centre detention_home,detention_house,house_of_detention,detention_camp
  detonator,detonating_device detour,roundabout_way detractor,disparager,depreciator deuce,two deuterium,heavy_hydrogen
  devil,demon,daemon,daimon devil_dog,leatherneck,shipboard_soldier devil_grass,kweek,doob,scutch_grass
  deviled_egg,stuffed_egg dewberry,dewberry_bush,running_blackberry dextrose,dextroglucose,grape_sugar dhak,dak,palas
  dhawa,dhava diagnostician,pathologist dial_telephone,dial_phone dialyzer,dialysis_machine diamond,adamant
  diamondback,diamondback_rattlesnake diapason,diapason_stop diaper,nappy diapsid,diapsid_reptile diarist,diary_keeper
  diatomaceous_earth,diatomite,kieselguhr dibble,dibber dibranchiate,dibranchiate_mollusk,dibranch
  dicamptodon,dicamptodontid dice_cup,dice_box dichloride,bichloride
  dickey,dickie,dicky,dickey_seat,dickie_seat,dicky_seat dickeybird,dickey_bird,dickybird,dicky_bird
  dicot,dicotyledon,magnoliopsid,exogen dicot_family,magnoliopsid_family dicot_genus,magnoliopsid_genus
  dicumarol,dicoumarol dideoxycytosine,zalcitabine dideoxyinosine,didanosine die,dice diemaker,diesinker,die_sinker
  diencephalon,interbrain,betweenbrain,thalmencephalon diesel,diesel_engine,diesel_motor
  diesel_electric_locomotive,diesel_electric diesel_hydraulic_locomotive,diesel_hydraulic diesel_oil,diesel_fuel
  diethylstilbesterol,stilbesterol diethylstilbestrol,diethylstilboestrol,stilbestrol,stilboestrol
  dietician,dietitian,nutritionist differential_gear,differential differentiator,discriminator
  diffuse_nebula,gaseous_nebula diffuser,diffusor digestive_juice,digestive_fluid
  digestive_system,gastrointestinal_system,systema_alimentarium,systema_digestorium diggings,digs digit,dactyl
  digital_analog_converter,digital_to_analog_converter digital_arteries,arteria_digitalis
  digital_display,alphanumeric_display digital_vein,vena_digitalis digitalis,digitalis_glycoside,digitalin
  digitigrade_mammal,digitigrade digitizer,digitiser,analog_digital_converter,analog_to_digital_converter
  dilettante,sciolist dilutant,diluent,thinner dime_bag,dime dimpled_chad,pregnant_chad,dimple dimwit,nitwit,doofus
  dinghy,dory dining_car,dining_compartment,buffet_car dining_room_attendant,restaurant_attendant dinky,dinkey
  dinner_dress,dinner_gown,formal,evening_gown dinner_pail,dinner_bucket dinner_service,dinner_set
  dinner_theater,dinner_theatre dinoceras,uintathere diode,rectifying_tube,rectifying_valve diol,dihydric_alcohol
  diphenylhydantoin,phenytoin diploic_vein,vena_diploica diplomat,diplomatist
  dipterous_insect,two_winged_insects,dipteran,dipteron direct_dye,substantive_dye director,managing_director
  disbeliever,nonbeliever,unbeliever disburser,expender discharge,emission disciple,adherent disco,discotheque
  discomycete,cup_fungus discount_house,discount_store,discounter,wholesale_house disentangler,unraveler,unraveller
  dish_aerial,dish_antenna dishcloth_gourd,sponge_gourd,rag_gourd,strainer_vine dishrag,dishcloth
  dishtowel,dish_towel,tea_towel dishwasher,dish_washer,dishwashing_machine
  dishwasher_detergent,dishwashing_detergent,dishwashing_liquid disinfectant,germicide,antimicrobic,antimicrobial
  disk_brake,disc_brake disk_drive,disc_drive,hard_drive disk_harrow,disc_harrow diskette,floppy,floppy_disk
  dispatch_case,dispatch_box dispersed_phase,dispersed_particles dispersing_phase,dispersion_medium,dispersing_medium
  displaced_person,stateless_person display_adapter,display_adaptor display_case,showcase,vitrine
  display_panel,display_board display_window,shop_window,shopwindow,show_window disposal,electric_pig,garbage_disposal
  disputant,controversialist,eristic disrupting_explosive,bursting_explosive dissenter,dissident,protester,objector
  distillate,distillation distributor_point,breaker_point dita,dita_bark,devil_tree ditch_digger,mud_digger
  ditch_reed,common_reed,carrizo ditch_spade,long_handled_spade
  dittany_of_crete,cretan_dittany,crete_dittany,hop_marjoram,winter_sweet diuretic_drug,diuretic,water_pill
  diver,frogman,underwater_diver diverging_lens,concave_lens divided_highway,dual_carriageway diving_suit,diving_dress
  divining_rod,dowsing_rod,waterfinder,water_finder divorcee,grass_widow dj,disk_jockey,disc_jockey dobsonfly,dobson_fly
  dockage,docking_facility doctor,doc doctorfish,doctor_fish dog,domestic_dog dog_day_cicada,harvest_fly
  dog_grass,couch_grass,quackgrass,quack_grass,quick_grass dog_laurel,dog_hobble,switch_ivy
  dog_shit,dog_do,doggy_do,dog_turd dog_violet,heath_violet doggie,bow_wow doggie_bag,doggy_bag dogie,dogy,leppy
  dogmatist,doctrinaire dogsled,dog_sled,dog_sleigh dogwood,dogwood_tree,cornel doily,doyley,doyly dolman,dolman_jacket
  dolmas,stuffed_grape_leaves dolmen,cromlech,portal_tomb dolphinfish,mahimahi domed_stadium,covered_stadium
  domestic,domestic_help,house_servant domestic_animal,domesticated_animal domestic_cat,house_cat
  domestic_partner,significant_other,spousal_equivalent,spouse_equivalent
  domestic_silkworm_moth,domesticated_silkworm_moth domiciliation,lodgings dominant_allele,dominant
  dominus,dominie,domine,dominee donkey,domestic_ass donor,bestower,conferrer
  doodad,doohickey,doojigger,gimmick,gizmo,gismo,gubbins,thingamabob,thingumabob,thingmabob,thingamajig,thingumajig,thingmajig,thingummy,whatchamacallit,whatchamacallum,whatsis,widget
  doodia,rasp_fern doorbell,buzzer doorframe,doorcase doorjamb,doorpost doorknob,doorhandle
  doorman,door_guard,hall_porter doorsill,doorstep doorstop,doorstopper doorway,room_access,threshold
  dopa,dihydroxyphenylalanine dormitory,dorm,residence_hall,student_residence dormitory_room,dorm_room
  dorsal_root,dorsal_horn dorsal_scapular_vein,vena_scapularis_dorsalis dose,dosage dosemeter,dosimeter dossal,dossel
  dosser,street_person dot_matrix_printer,matrix_printer,dot_printer dotterel,dotrel
  double_bass,bass_fiddle,bull_fiddle,contrabass,string_bass double_bitted_ax,double_bitted_axe
  double_boiler,double_saucepan double_chin,buccula double_creme,heavy_whipping_cream double_crochet,double_stitch
  double_crosser,double_dealer double_prop,double_propeller_plane,twin_prop,twin_propeller_plane
  double_reed_instrument,double_reed douche,douche_bag dovecote,columbarium,columbary dovetail,dovetail_joint
  dowdy,pandowdy dowel,dowel_pin,joggle downy_birch,white_birch
  downy_brome,downy_bromegrass,downy_cheat,downy_chess,cheatgrass,drooping_brome downy_manzanita,woolly_manzanita
  downy_mildew,false_mildew doxepin,doxepin_hydrochloride draft,rough_drawing draft_beer,draught_beer
  draft_dodger,draft_evader draft_horse,draught_horse,dray_horse draftee,conscript drafting_board,drawing_board
  drafting_table,drawing_table draftsman,draughtsman,draftsperson dragnet,trawl_net dragon,firedrake
  dragon_arum,green_dragon dragon_lizard,giant_lizard dragonfly,snake_feeder,snake_doctor,mosquito_hawk,skeeter_hawk
  drainboard,draining_board drainpipe,waste_pipe drama_critic,theater_critic dramatist,playwright
  draught,potation,tipple drawbridge,lift_bridge drawers,underdrawers,boxers,boxershorts drawing_room,withdrawing_room
  drawknife,drawshave drawstring,drawing_string dreadnought,dreadnaught dregs,settlings dress_blues,dress_whites
  dress_hat,opera_hat,silk_hat,top_hat dress_shirt,evening_shirt
  dress_suit,full_dress,tailcoat,tail_coat,tails,white_tie_and_tails dressed_ore,concentrate
  dresser,chest_of_drawers,bureau dressing_gown,robe_de_chambre,lounging_robe dressing_sack,dressing_sacque
  dressing_station,aid_station dressing_table,vanity,toilet_table dressmaker,needlewoman,seamstress,sempstress
  drill_master,drill_instructor drill_rig,drilling_rig,oilrig,oil_rig drill_steel,drill_rod drilling_bit,drill_bit
  drilling_mud,drilling_fluid drilling_platform,offshore_rig drinkable,potable drinking_fountain,water_fountain,bubbler
  drip,drip_mold,drip_mould dripping_pan,drip_pan drive_line,drive_line_system driveller,jabberer driven_well,tube_well
  driveway,private_road driving_iron,one_iron drone,pilotless_aircraft,radio_controlled_aircraft drone_pipe,bourdon
  drool,dribble,drivel,slobber drop_curtain,drop_cloth drop_forge,drop_hammer,drop_press drop_scone,griddlecake
  dropper,eye_dropper droppings,dung dropseed,drop_seed droshky,drosky drove,drove_chisel drug_addict,junkie,junky
  drug_baron,drug_lord drug_cocktail,highly_active_antiretroviral_therapy drug_of_abuse,street_drug
  drug_peddler,drug_dealer,drug_trafficker drug_user,substance_abuser drugstore,pharmacy drum,membranophone,tympan
  drum_majorette,majorette drunkard,drunk,rummy,sot,inebriate,wino drunken_reveler,drunken_reveller,bacchanal,bacchant
  drupe,stone_fruit dry,prohibitionist dry_dock,drydock,graving_dock dry_land,solid_ground,terra_firma dryad,wood_nymph
  drygoods,soft_goods dryland_blueberry,dryland_berry dubnium,hahnium duck_sauce,hoisin_sauce duct,epithelial_duct
  ductule,ductulus dude,buster dueler,dueller,duelist,duellist duff,plum_duff duffel_bag,duffle_bag,duffel,duffle
  duffel_coat,duffle_coat dugout_canoe,pirogue dumb_bomb,gravity_bomb dumb_cane,mother_in_law_plant
  dumbwaiter,food_elevator dumdum,dumdum_bullet dump_truck,dumper,tipper_truck,tipper_lorry,tip_truck dumpling,dumplings
  dunce,dunderhead,numskull,blockhead,bonehead,lunkhead,knucklehead,muttonhead,shithead,dumbass,fuckhead
  dundathu_pine,queensland_kauri,smooth_bark_kauri dune,sand_dune dune_buggy,beach_buggy
  duplex_house,duplex,semidetached_house duplicator,copier dura_mater,dura durables,durable_goods,consumer_durables
  durian,durion,durian_tree durra,doura,dourah durum,durum_wheat,hard_wheat,macaroni_wheat dust_bag,vacuum_bag
  dust_cover,dust_sheet dustcloth,dustrag duster,gaberdine,smock,dust_coat dustmop,dust_mop,dry_mop
  dusty_miller,silver_lace dwarf,midget,nanus dwarf_bilberry,dwarf_blueberry dwarf_buckeye,bottlebrush_buckeye
  dwarf_chinkapin_oak,dwarf_chinquapin_oak,dwarf_oak dwarf_elder,danewort
  dwarf_grey_willow,dwarf_gray_willow,sage_willow dwarf_iris,vernal_iris dwarf_mountain_pine,mugho_pine,mugo_pine
  dwarf_sumac,mountain_sumac,black_sumac,shining_sumac dwarf_white_trillium,snow_trillium,early_wake_robin
  dwelling,domicile,abode,habitation,dwelling_house dybbuk,dibbuk dye,dyestuff dynamiter,dynamitist
  dynamometer,ergometer eager_beaver,busy_bee,live_wire,sharpy ear_doctor,ear_specialist,otologist
  ear_nose_and_throat_doctor,otolaryngologist,otorhinolaryngologist,rhinolaryngologist eardrum,tympanic_membrane,myringa
  earflap,earlap earless_seal,true_seal,hair_seal earlobe,ear_lobe early_coral_root,pale_coral_root
  early_winter_cress,land_cress earner,wage_earner earth,globe earthball,hard_skinned_puffball earthtongue,earth_tongue
  earthworm,angleworm,fishworm,fishing_worm,nightwalker,nightcrawler,dew_worm,red_worm eastern_chinquapin,dwarf_chestnut
  eastern_chipmunk,hackee,striped_squirrel,ground_squirrel eastern_fence_lizard,pine_lizard
  eastern_grey_squirrel,eastern_gray_squirrel eastern_hemlock,spruce_pine eastern_red_cedar,red_juniper
  eastern_white_pine,weymouth_pine easy_chair,lounge_chair,overstuffed_chair eating_apple,dessert_apple
  eccentric,eccentric_person,oddball ecclesiastical_attire,ecclesiastical_robe echidna,spiny_anteater
  eclectic,eclecticist econometrician,econometrist economist,economic_expert economizer,economiser
  ecstasy,go,disco_biscuit,cristal,hug_drug ectoderm,exoderm,ectoblast ectoparasite,ectozoan,ectozoon,epizoan,epizoon
  edible_pod_pea,edible_podded_pea editor,editor_in_chief educationist,educationalist eelgrass,grass_wrack,sea_wrack
  eelpout,pout efficiency_expert,efficiency_engineer effigy,simulacrum effluent,wastewater,sewer_water
  egalitarian,equalitarian egg,eggs egg_and_dart,egg_and_anchor,egg_and_tongue egg_foo_yong,egg_fu_yung
  egg_roll,spring_roll egg_white,ovalbumin egg_yolk,yolk eggar,egger eggcup,egg_cup egotist,egoist,swellhead
  eider,eider_duck eiderdown,continental_quilt eight_spot,eight ejection_seat,ejector_seat elapid,elapid_snake
  elasmobranch,selachian elaterid_beetle,elater,elaterid
  elbow,elbow_joint,human_elbow,cubitus,cubital_joint,articulatio_cubiti eldest_hand,elder_hand
  electric,electric_automobile,electric_car electric_chair,death_chair,hot_seat electric_dipole,electric_doublet
  electric_discharge_lamp,gas_discharge_lamp electric_heater,electric_fire electric_meter,power_meter
  electric_organ,electronic_organ electric_ray,crampfish,numbfish electric_shaver,electric_razor
  electrical_system,electrical_plant electrolytic,electrolytic_capacitor,electrolytic_condenser electron,negatron
  electronic_fetal_monitor,electronic_foetal_monitor,fetal_monitor,foetal_monitor
  electronic_instrument,electronic_musical_instrument electrostatic_generator,electrostatic_machine
  elementary_particle,fundamental_particle elemi,gum_elemi eleostearic_acid,elaeostearic_acid elephant_bird,aepyornis
  elephant_seal,sea_elephant elevated_railway,elevated_railroad,elevated,el,overhead_railway
  elevator_man,elevator_boy,liftman elf,gremlin,pixie,imp elm,elm_tree emancipator,manumitter
  embezzler,defalcator,peculator embodiment,incarnation,avatar embroidery,fancywork embryonic_cell,formative_cell
  emery_paper,sandpaper emery_stone,emery_rock emetic,vomitive,nauseant emigrant,emigre,emigree,outgoer
  emir,amir,emeer,ameer emissary_vein,vena_emissaria emmer,starch_wheat,two_grain_spelt enamel,tooth_enamel
  enantiomorph,enantiomer enate,matrikin,matrilineal_kin,matrisib,matrilineal_sib encephalogram,pneumoencephalogram
  enchantress,temptress,femme_fatale encyclopedist,encyclopaedist end_man,corner_man end_plate,endplate,motor_end_plate
  end_product,output endive,witloof endocrine_gland,ductless_gland endoderm,entoderm,endoblast,entoblast,hypoblast
  endoparasite,entoparasite,entozoan,entozoon,endozoan enemy,foe,foeman energid,protoplast engine_block,cylinder_block
  engineer,applied_scientist,technologist engineering,engine_room enlargement,blowup,magnification
  enologist,oenologist,fermentologist enophile,oenophile entellus,hanuman
  enteric_bacteria,enterobacteria,enterics,entric entomologist,bugologist,bug_hunter entrance,entranceway,entryway,entry
  entrenching_tool,trenching_spade entrenchment,intrenchment entrepreneur,enterpriser environmentalist,conservationist
  envoy,envoy_extraordinary,minister_plenipotentiary eohippus,dawn_horse eosin,bromeosin eosinophil,eosinophile
  epaulet,epaulette ephedra,joint_fir ephemerid,ephemeropteran ephemeron,ephemeral
  epicalyx,false_calyx,calycle,calyculus epicanthus,epicanthic_fold epicardium,visceral_pericardium epicarp,exocarp
  epicure,gourmet,gastronome,bon_vivant,epicurean,foodie epicyclic_train,epicyclic_gear_train
  epigastric_artery,arteria_epigastrica epigone,epigon epinephrine,epinephrin,adrenaline epiphyllum,orchid_cactus
  episcleral_veins,venae_episclerales epithelium,epithelial_tissue epoxy,epoxy_resin,epoxy_glue
  equal_area_projection,equal_area_map_projection equalizer,equaliser equine,equid erect_bugle,blue_bugle
  erica,true_heath ern,erne,grey_sea_eagle,gray_sea_eagle,white_tailed_sea_eagle eryngo,eringo erythrite,cobalt_bloom
  escalator,moving_staircase,moving_stairway escapist,wishful_thinker escapologist,escape_expert
  escarp,protective_embankment eschalot,multiplier_onion esophageal_veins,oesophageal_veins,venae_esophageae
  esophagogastric_junction,oesophagogastric_junction esophagoscope,oesophagoscope essayist,litterateur
  essential_oil,volatile_oil esthete,aesthete esthetician,aesthetician estradiol,oestradiol estriol,oestriol
  estrogen,oestrogen estrogen_antagonist,tamoxifen estrone,oestrone,theelin etamine,etamin
  ethanol,ethyl_alcohol,fermentation_alcohol,grain_alcohol ethicist,ethician ethmoid,ethmoid_bone
  ethmoid_sinus,ethmoidal_sinus,sinus_ethmoidales ethmoidal_artery,arteria_ethmoidalis ethmoidal_vein,vena_ethmoidalis
  ethoxyethane,divinyl_ether,vinyl_ether,diethyl_ether,ethyl_ether ethyl,ethyl_group,ethyl_radical ethylene,ethene
  ethylene_glycol,glycol,ethanediol etiologist,aetiologist eubacteria,eubacterium,true_bacteria eucalypt,eucalyptus_tree
  eucalyptus_gum,eucalyptus_kino,red_gum eudemon,eudaemon,good_spirit euglenoid,euglenophyte,euglenid
  eukaryote,eucaryote eulogist,panegyrist eunuch,castrate euphorbium,gum_eurphorbium
  evangelist,revivalist,gospeler,gospeller even_pinnate_leaf,abruptly_pinnate_leaf
  even_toed_ungulate,artiodactyl,artiodactyl_mammal evergreen,evergreen_plant everlasting,everlasting_flower
  ex_husband,ex excavator,power_shovel excelsior,wood_shavings exchanger,money_changer excretory_organ,urinary_organ
  executioner,public_executioner executive,executive_director exercise_bike,exercycle exhaust_fumes,fumes
  exhibition_hall,exhibition_area exhibitor,exhibitioner exile,expatriate,expat
  existentialist,existentialist_philosopher,existential_philosopher exit,way_out exocrine_gland,exocrine,duct_gland
  expansion_bit,expansive_bit export,exportation expositor,expounder express,limited
  expressway,freeway,motorway,pike,state_highway,superhighway,throughway,thruway expurgator,bowdlerizer,bowdleriser
  extension,telephone_extension,extension_phone extensor_muscle,extensor exterior_door,outside_door
  exterminator,terminator,eradicator extern,medical_extern external_carotid_artery,external_carotid
  external_ear,outer_ear external_nasal_vein,vena_nasalis_externa
  external_oblique_muscle,musculus_obliquus_externus_abdominis,abdominal_external_oblique_muscle,oblique
  extraterrestrial_being,extraterrestrial extraterrestrial_object,estraterrestrial_body extrovert,extravert
  exudate,exudation eye,oculus,optic eye_lotion,eyewash,collyrium eye_socket,orbit,cranial_orbit,orbital_cavity
  eyeball,orb eyebrow,supercilium eyecup,eyebath,eye_cup eyelid,lid,palpebra eyepiece,ocular facade,frontage
  face,human_face face_card,picture_card,court_card facial,facial_nerve,nervus_facialis,seventh_cranial_nerve
  facial_artery,arteria_facialis,external_maxillary_artery facial_vein,vena_facialis facility,installation
  facsimile,autotype facsimile_machine,fax factor,broker factory,manufacturing_plant,manufactory
  fagot_stitch,faggot_stitch fagoting,faggoting failure,unsuccessful_person fairy,faery,faerie,fay,sprite
  fairy_bluebird,bluebird fairy_ring,fairy_circle fake,sham fakir,fakeer,faqir,faquir falafel,felafel
  falangist,phalangist falcon_gentle,falcon_gentil fall_dandelion,arnica_bud fallboard,fall_board
  fallout,radioactive_dust false_alumroot,fringe_cups false_buckthorn,shittimwood,black_haw
  false_dogwood,jaboncillo,chinaberry false_dragonhead,false_dragon_head,obedient_plant false_heather,golden_heather
  false_lupine,golden_pea,yellow_pea false_miterwort,false_mitrewort false_nettle,bog_hemp false_rue_anemone,false_rue
  false_sago,fern_palm false_scorpion,pseudoscorpion false_vampire,false_vampire_bat
  false_vocal_cord,false_vocal_fold,superior_vocal_cord,ventricular_fold,vestibular_fold family,kin,kinsperson
  fancy_dress,masquerade,masquerade_costume fanjet,fan_jet,turbofan,turbojet
  fanjet_engine,turbojet_engine,turbofan_engine fanny_pack,butt_pack farfalle,bowtie_pasta farkleberry,sparkleberry
  farm_horse,dobbin farmer,husbandman,granger,sodbuster farmhand,fieldhand,field_hand,farm_worker
  farmplace,farm_place,farmstead farrier,horseshoer fashion_consultant,fashionmonger fastening,holdfast,fixing
  fat_cell,adipose_cell fatalist,determinist,predestinarian,predestinationist fathead,goof,goofball,bozo,jackass
  father,male_parent,begetter father_figure,father_surrogate fatso,fatty,fat_person
  fault,faulting,geological_fault,fracture,break feather,plumage feather_bed,featherbed feather_star,comatulid
  featherfoil,feather_foil feathertop,feathertop_grass feature,lineament
  fecal_matter,faecal_matter,feces,faeces,ordure,dejection fedora,felt_hat,homburg,trilby feed,provender
  feedback_circuit,feedback_loop feeding_bottle,nursing_bottle feijoa,feijoa_bush feist,fice feldspar,felspar
  felloe,felly fellow_traveler,fellow_traveller felt_fern,tongue_fern felt_tip_pen,felt_tipped_pen,felt_tip
  felwort,gentianella_amarella female_child,little_girl female_genitalia,female_genitals,female_genital_organ
  feminist,libber femoral_artery,arteria_femoralis femoral_nerve,nervus_femoralis,anterior_crural_nerve
  femoral_vein,vena_femoralis femur,thighbone,femoris fen_orchid,fen_orchis fence,fencing fencer,swordsman
  fenestra_ovalis,fenestra_vestibuli,oval_window,fenestra_of_the_vestibule
  fenestra_rotunda,fenestra_cochleae,round_window,fenestra_of_the_cochlea fenoprofen,fenoprofen_calcium ferrule,collet
  ferry,ferryboat fertilizer,fertiliser,plant_food fescue,fescue_grass,meadow_fescue fesse,fess
  fetal_circulation,foetal_circulation feterita,federita fetid_bugbane,foetid_bugbane fetlock,fetlock_joint
  fetoprotein,foetoprotein fetoscope,foetoscope fetter,hobble fetter_bush,shiny_lyonia
  fetterbush,mountain_fetterbush,mountain_andromeda fettuccine,fettuccini fetus,foetus feudal_lord,seigneur,seignior
  feverroot,horse_gentian,wild_coffee fez,tarboosh fiance,groom_to_be fiancee,bride_to_be fibber,fabricator
  fiber_bundle,fibre_bundle,fascicle,fasciculus fiber_optic_cable,fibre_optic_cable
  fiber_optic_transmission_system,fibre_optic_transmission_system fiberboard,fibreboard,particle_board fibula,calf_bone
  fictional_character,fictitious_character,character fiddlestick,violin_bow field_artillery,field_gun
  field_chickweed,field_mouse_ear field_coil,field_winding field_glass,spyglass field_grade_officer,field_officer
  field_house,sports_arena field_mustard,wild_mustard,charlock,chadlock
  field_pennycress,fanweed,penny_grass,stinkweed,mithridate_mustard
  field_sequential_color_television,field_sequential_color_television_system fieldfare,snowbird
  fig_marigold,pebble_plant fighter_aircraft,attack_aircraft figure_eight,figure_of_eight
  figure_loom,figured_fabric_loom figurine,statuette figwort_family,foxglove_family file_clerk,filing_clerk
  filibuster,filibusterer filigree,filagree,fillagree filing_cabinet,file,file_cabinet filling,fill
  film,photographic_film film_maker,filmmaker,film_producer,movie_maker film_star,movie_star filth,skank
  finagler,wangler finance_minister,minister_of_finance financial_analyst,securities_analyst financier,moneyman
  finback,finback_whale,fin_whale,common_rorqual fine_tooth_comb,fine_toothed_comb
  finger_millet,ragi,ragee,coracan,corakan,kurakkan finger_paint,fingerpaint finger_plate,escutcheon,scutcheon
  fingerprint_expert,fingerprint_specialist,fingerprint_man finish_coat,finishing_coat fink,snitch,stoolpigeon,stoolie
  finnan_haddie,finnan_haddock,finnan,smoked_haddock fipple_flute,fipple_pipe,vertical_flute fir,fir_tree,true_fir
  fir_clubmoss,mountain_clubmoss,little_clubmoss fire_alarm,smoke_alarm fire_chief,fire_marshal
  fire_escape,emergency_exit fire_extinguisher,extinguisher,asphyxiator fire_hydrant,fireplug
  fire_on_the_mountain,painted_leaf fire_opal,girasol fire_screen,fireguard fire_station,firehouse fire_tongs,coal_tongs
  fire_warden,forest_fire_fighter firearm,small_arm firefighter,fire_fighter,fire_eater firefly,fire_beetle
  fireplace,hearth,open_fireplace fireweed,giant_willowherb,rosebay_willowherb,wickup firework,pyrotechnic
  firing_chamber,gun_chamber firing_range,target_range first_baseman,first_sacker first_cause,prime_mover,primum_mobile
  first_gear,first,low_gear,low first_sergeant,sergeant_first_class firstborn,eldest fish_fillet,fish_filet
  fish_geranium,bedding_geranium,zonal_pelargonium fish_liver_oil,fish_oil fish_stick,fish_finger
  fishbowl,fish_bowl,goldfish_bowl fisherman,fisher fishery,piscary fishing_boat,fishing_smack,fishing_vessel
  fishing_gear,fishing_tackle,fishing_rig fishing_rod,fishing_pole fishmonger,fishwife fishnet,fishing_net
  fishpole_bamboo,gosan_chiku,hotei_chiku fishtail_bit,blade_bit fissiped_mammal,fissiped fist,clenched_fist
  fistula,sinus fitch,foulmart,foumart fitted_sheet,contour_sheet fixed_oil,fatty_oil fixer,influence_peddler
  fizgig,fishgig fjord,fiord flagellate,flagellate_protozoan,flagellated_protozoan,mastigophoran,mastigophore
  flak_catcher,flack_catcher flame_fish,flamefish flame_tree,fire_tree flamingo_flower,flamingo_plant
  flanker_back,flanker flannelbush,flannel_bush flashboard,flashboarding flat_arch,straight_arch
  flat_coat,primer_coat,priming_coat flatbed_press,cylinder_press flatcar,flatbed
  flathead_catfish,goujon,shovelnose_catfish,spoonbill_catfish flatterer,adulator flatwork,flat_wash
  flatworm,platyhelminth flavorer,flavourer,flavoring,flavouring,seasoning flax_rust,flax_rust_fungus
  fleabane,feabane_mullet fleawort,psyllium fleet_admiral,five_star_admiral flexor_muscle,flexor
  flibbertigibbet,foolish_woman flight,flight_of_stairs,flight_of_steps flight_deck,landing_deck
  flight_feather,quill_feather flint_corn,flint_maize flintlock,firelock floating_dock,floating_dry_dock
  floating_mine,marine_mine floatplane,pontoon_plane floccule,floc flogger,scourger
  floodlight,flood,flood_lamp,photoflood floodplain,flood_plain floor,flooring floor_cover,floor_covering
  floorboard,floor_board floorwalker,shopwalker flophouse,dosshouse floret,floweret florist_shop,flower_store
  flounce,ruffle,furbelow flour_beetle,flour_weevil flouter,mocker,jeerer flower_arrangement,floral_arrangement
  flower_of_an_hour,flowers_of_an_hour,bladder_ketmia flowerbed,flower_bed,bed_of_flowers
  flowering_raspberry,purple_flowering_raspberry,thimbleberry
  flowering_wintergreen,gaywings,bird_on_the_wing,fringed_polygala flue_pipe,labial_pipe flugelhorn,fluegelhorn
  fluorescein,fluoresceine,fluorescent_dye,resorcinolphthalein fluorescein_isothiocyanate,fluorescein_isocyanate
  fluorescent,fluorescent_fixture fluorite,fluorspar,fluor fluoroform,trifluoromethane fluoroscope,roentgenoscope
  fluosilicic_acid,hydrofluosilicic_acid fluoxetine,fluoxetine_hydrocholoride flurazepam,flurazepam_hydrochloride
  flute,transverse_flute flute_glass,champagne_flute flutist,flautist,flute_player fly_gallery,fly_floor
  flying_bridge,flybridge,fly_bridge flying_buttress,arc_boutant flying_dragon,flying_lizard flying_gecko,fringed_gecko
  flying_gurnard,flying_robin,butterflyfish flying_lemur,flying_cat,colugo
  flying_phalanger,flying_opossum,flying_squirrel foam,froth foamflower,coolwart fob,watch_pocket fogy,fogey
  foie_gras,pate_de_foie_gras folate,folic_acid,folacin,pteroylglutamic_acid,pteroylmonoglutamic_acid
  folderal,falderol,gimcrackery,gimcrack,nonsense,trumpery folding_door,accordion_door
  folk_singer,jongleur,minstrel,poet_singer,troubadour follow_up,followup fondue,fondu fontanelle,fontanel,soft_spot
  food,solid_food food_additive,artificial_additive fool,saphead,muggins,tomfool foot,human_foot,pes
  football_player,footballer footbridge,overcrossing,pedestrian_bridge foothold,footing footpad,padder
  footstool,footrest,tuffet fop,gallant foram,foraminifer foramen,hiatus forcemeat,farce fore,prow fore_edge,foredge
  forebear,forbear forebrain,prosencephalon forecaster,prognosticator,soothsayer foreign_minister,secretary_of_state
  foreman,honcho forest,woodland,timberland forest_goat,spindle_horn forester,tree_farmer,arboriculturist
  forewing,fore_wing forewoman,forelady forget_me_not,mouse_ear formaldehyde,methanal formalin,formol
  formalwear,eveningwear,evening_dress,evening_clothes formulation,preparation fortuneteller,fortune_teller
  forum,meeting_place fossa,fossa_cat foster_child,fosterling fothergilla,witch_alder
  foundation,groundwork,understructure founder,founding_father foundling,abandoned_infant foundry,metalworks
  four_lined_plant_bug,four_lined_leaf_bug four_spot,four four_stroke_engine,four_stroke_internal_combustion_engine
  fovea,fovea_centralis fox_squirrel,eastern_fox_squirrel foxhole,fox_hole
  fragmentation_bomb,antipersonnel_bomb,anti_personnel_bomb,daisy_cutter
  fragrant_cliff_fern,fragrant_shield_fern,fragrant_wood_fern fragrant_sumac,lemon_sumac fragrant_water_lily,pond_lily
  frangipani,frangipanni frank,frankfurter,wiener,wienerwurst,weenie frankfurter_bun,hotdog_bun
  frankincense,olibanum,gum_olibanum,thus fraternal_twin,dizygotic_twin fraternity_house,frat_house
  fraxinella,dittany,gas_plant freak,monstrosity,lusus_naturae freckle,lentigo free_spirit,freewheeler
  freedman,freedwoman freelancer,freelance,free_lance,self_employed_person freeman,freewoman
  freetail,free_tailed_bat,freetailed_bat freezer,deep_freezer freight_elevator,service_elevator
  freight_liner,liner_train freighter,merchantman,merchant_ship fresh_food,fresh_foods fresh_water,freshwater
  freshman,fresher freshwater_mussel,freshwater_clam fret,key_pattern friar,mendicant friction_tape,insulating_tape
  friendship_plant,panamica,panamiga fries,french_fried_potatoes frigate_bird,man_of_war_bird
  fringed_orchis,fringed_orchid fringepod,lacepod fritillary,checkered_lily frog,toad_frog,anuran,batrachian,salientian
  front_door,front_entrance front_man,nominal_head front_runner,favourite front_tooth,anterior
  frontage_road,service_road frontal_bone,os_frontale frontal_lobe,frontal_cortex frontal_suture,sutura_frontalis
  frontiersman,backwoodsman,mountain_man frontlet,frontal frost,hoar,hoarfrost,rime frostweed,frost_weed,frostwort
  frozen_custard,soft_ice_cream frozen_food,frozen_foods frozen_orange_juice,orange_juice_concentrate
  fructose,fruit_sugar,levulose,laevulose fruit_bat,megabat fruit_drink,ade fruit_fly,pomace_fly fruit_juice,fruit_crush
  fryer,frier,pullet fuel_gauge,fuel_indicator fuel_injection,fuel_injection_system fuel_line,petrol_line
  fuel_oil,heating_oil fugitive,fleer fuji,fuji_cherry fulmar,fulmar_petrel fumitory,fumewort,fumeroot
  funambulist,tightrope_walker
  funeral_home,funeral_parlor,funeral_parlour,funeral_chapel,funeral_church,funeral_residence fungus_gnat,sciara,sciarid
  funicle,funiculus funny_bone,crazy_bone fur,pelt furan,furane,furfuran furfural,furfuraldehyde
  furnace_lining,refractory furnishing,trappings furniture,piece_of_furniture,article_of_furniture furring_strip,furring
  fuse,electrical_fuse fusee_drive,fusee futures_exchange,futures_market,forward_market fuze,primer,priming
  gable,gable_end,gable_wall gable_roof,saddle_roof,saddleback_roof gadoid,gadoid_fish gadolinite,ytterbite
  gaff_topsail,fore_and_aft_topsail gaffer,old_geezer gaffsail,gaff_headed_sail gagman,standup_comedian
  gagster,gagwriter gainer,weight_gainer galactose,brain_sugar galago,bushbaby,bush_baby
  galax,galaxy,beetleweed,coltsfoot galbanum,gum_albanum gall_midge,gall_gnat
  gall_wasp,gallfly,cynipid_wasp,cynipid_gall_wasp gallbladder,gall_bladder gallinaceous_bird,gallinacean
  gallinule,swamphen gallows_tree,gibbet,gallous gallstone,bilestone galvanizer,galvaniser
  gambling_house,gambling_den,gambling_hell,gaming_house gambrel,gambrel_roof game_fish,sport_fish
  gamecock,fighting_cock gamekeeper,game_warden games_master,games_mistress gamma_globulin,human_gamma_globulin
  gamp,brolly ganglion_cell,gangliocyte gangplank,gangboard gangster,mobster ganoid,ganoid_fish ganoin,ganoine
  gantry,gauntry gar,garfish,garpike,billfish garambulla,garambulla_cactus
  garbage_man,garbageman,garbage_collector,garbage_carter,garbage_hauler,refuse_collector,dustman garbage_truck,dustcart
  garboard,garboard_plank,garboard_strake garden_cart,lawn_cart,wheelbarrow garden_centipede,garden_symphilid,symphilid
  garden_huckleberry,wonderberry,sunberry garden_lettuce,common_lettuce garden_orache,mountain_spinach
  garden_pea_plant,common_pea garden_strawberry,cultivated_strawberry garden_tool,lawn_tool gardener,nurseryman
  gargle,mouthwash garlic,ail garlic_mustard,hedge_garlic,sauce_alone,jack_by_the_hedge garmentmaker,garment_worker
  garrison,fort garrison_cap,overseas_cap garrote,garotte,garrotte,iron_collar garroter,garrotter,throttler
  garter_belt,suspender_belt gas_burner,gas_jet gas_chamber,death_chamber gas_meter,gasometer
  gas_pump,gasoline_pump,petrol_pump,island_dispenser gas_stove,gas_range,gas_cooker gas_tank,gasoline_tank,petrol_tank
  gas_thermometer,air_thermometer gasmask,gas_helmet gasoline,gasolene,petrol gasoline_engine,petrol_engine
  gasoline_gauge,gasoline_gage,gas_gauge,gas_gage,petrol_gauge,petrol_gage
  gasoline_station,gas_station,filling_station,petrol_station gasteromycete,gastromycete gastric_artery,arteria_gastrica
  gastric_juice,gastric_acid gastric_vein,vena_gastrica gastrocnemius,gastrocnemius_muscle
  gastroomental_vein,gastroepiploic_vein,vena_gastroomentalis gastropod,univalve gatecrasher,crasher,unwelcome_guest
  gather,gathering gauffer,goffering_iron,gauffering_iron gauntlet,gantlet,metal_glove gauze,gauze_bandage
  gay_man,shirtlifter gayal,mithan gayfeather,gay_feather gazebo,summerhouse gean,mazzard,mazzard_cherry
  gear,gear_wheel,geared_wheel,cogwheel gearbox,gear_box,gear_case gearing,geartrain,power_train
  gearshift,gearstick,gear_lever gefilte_fish,fish_ball geisha,geisha_girl gelechiid,gelechiid_moth gelignite,gelly
  gem,treasure gemsbok,gemsbuck gene,cistron general,full_general general_anesthetic,general_anaesthetic
  genicular_vein,vena_genus genie,jinni,jinnee,djinni,djinny,djinn genipap_fruit,jagua,marmalade_box
  genitalia,genital_organ,genitals,private_parts,privates genius,brainiac gentian_violet,crystal_violet
  geometer,geometrician geometrid,geometrid_moth gerbil,gerbille germ_plasm,plasm gerontologist,geriatrician
  ghatti,ghatti_gum ghetto_blaster,boom_box ghoul,body_snatcher giant_armadillo,tatou,tatu giant_bamboo,kyo_chiku
  giant_cane,cane_reed giant_chinkapin,golden_chinkapin giant_kangaroo,great_grey_kangaroo giant_petrel,giant_fulmar
  giant_sequoia,big_tree giant_silkworm,wild_wilkworm giant_silkworm_moth,silkworm_moth giant_sunflower,tall_sunflower
  giant_timber_bamboo,madake,ku_chiku giblet,giblets gidgee,stinking_wattle gift_shop,novelty_shop
  gill_arch,branchial_arch,gill_bar gill_slit,branchial_cleft,gill_cleft gilt,gilding ginger_ale,ginger_pop
  gingersnap,ginger_snap,ginger_nut ginglymus,ginglymoid_joint ginkgo,gingko,maidenhair_tree gipsywort,gypsywort
  giraffe,camelopard girandole,girandola girl,miss,missy,young_lady,young_woman,fille gizzard,ventriculus,gastric_mill
  glabella,mesophyron glacier_lily,snow_lily glade_fern,narrow_leaved_spleenwort gladiolus,gladiola,sword_lily
  gland,secretory_organ,secretor,secreter glass_lizard,glass_snake,joint_snake glasses,specs glassware,glasswork
  glassworker,glazier,glazer glenoid_fossa,mandibular_fossa glider,sailplane gliding_joint,articulatio_plana
  globe_lily,fairy_lantern globe_mallow,false_mallow globeflower,globe_flower globetrotter,world_traveler
  globin,hematohiston,haematohiston glochidium,glochid glockenspiel,orchestral_bells
  glomerular_capsule,capsula_glomeruli gloriosa,glory_lily,climbing_lily,creeping_lily glory_pea,clianthus
  glossopharyngeal_nerve,nervus_glossopharyngeus,ninth_cranial_nerve glutamic_acid,glutaminic_acid
  glutamic_oxalacetic_transaminase,glutamic_oxaloacetic_transaminase gluteal_artery,arteria_glutes
  gluteal_vein,vena_gluteus gluteus,gluteus_muscle,gluteal_muscle,glute glutton,gourmand,gourmandizer,trencherman
  glyceraldehyde,glyceric_aldehyde glyceride,acylglycerol glycerite,glycerole glycerogelatin,glycerogel
  glycerol,glycerin,glycerine glycogen,animal_starch glycolic_acid,glycollic_acid,hydroxyacetic_acid
  glyptic_art,glyptography glyptics,lithoglyptics gnu,wildebeest go_getter,whizz_kid,whiz_kid
  goalkeeper,goaltender,netkeeper,netminder goat,caprine_animal goat_cheese,chevre goat_herder,goatherd
  goatfish,red_mullet,surmullet goatsucker,nightjar,caprimulgid goblin,hobgoblin goby,gudgeon goethite,gothite
  gold_braid,braiding gold_miner,gold_digger,gold_panner goldbeater,gold_beater goldcrest,golden_crested_kinglet
  golden_everlasting,yellow_paper_daisy golden_fig,strangler_fig,wild_fig golden_glow,double_gold
  golden_groundsel,golden_ragwort golden_polypody,serpent_fern golden_pothos,ivy_arum golden_saxifrage,golden_spleen
  golden_shower_tree,drumstick_tree,purging_cassia,pudding_pipe_tree,canafistola,canafistula golden_star,golden_stars
  goldeneye,golden_eyed_fly goldenseal,golden_seal,yellow_root,turmeric_root goldilocks,goldilocks_aster
  goldmine,gold_mine goldsmith,goldworker,gold_worker goldthread,golden_thread golf_club_head,club_head,clubhead
  golf_course,links_course golf_pro,professional_golfer golf_range,driving_range golfcart,golf_cart
  golfer,golf_player,linksman goliath,behemoth,colossus golliwog,golliwogg gonad,sex_gland
  gonadotropin,gonadotrophin,gonadotropic_hormone,gonadotrophic_hormone gondang_wax,fig_wax gondola,gondola_car
  gondolier,gondoliere gong,tam_tam gonif,goniff,ganef,ganof goober,goober_pea,monkey_nut
  good_king_henry,allgood,fat_hen,wild_spinach good_old_boy,good_ole_boy
  goof_off,good_for_nothing,no_account,good_for_naught goose_barnacle,gooseneck_barnacle gooseberry,gooseberry_bush
  goosefish,anglerfish,angler_fish,lotte,allmouth gopher_tortoise,gopher_turtle gorgerin,necking
  gorgonian,gorgonian_coral gorse,furze,whin gossiper,gossipmonger,rumormonger,rumourmonger,newsmonger goulash,gulyas
  governor_plum,ramontchi,batoko_palm gracilariid,gracilariid_moth graduate_nurse,trained_nurse
  graduate_student,grad_student,postgraduate graffito,graffiti graft,transplant grains_of_paradise,melagueta_pepper
  grama,grama_grass,gramma,gramma_grass gramineous_plant,graminaceous_plant grammarian,syntactician
  gramophone,acoustic_gramophone granadilla,giant_granadilla granadilla_tree,granadillo granary,garner grand_piano,grand
  grandfather,gramps,granddad,grandad,granddaddy grandfather_clock,longcase_clock grandmother,grannie,gran,nanna
  grandstand,covered_stand granular_pearlite,globular_pearlite grape_arbor,grape_arbour
  grape_leaf_begonia,maple_leaf_begonia grape_louse,grape_phylloxera grapevine,grape_vine graphic,computer_graphic
  graphite,black_lead,plumbago graphologist,handwriting_expert grapnel,grapple,grappling_hook,grappling_iron
  grass_bacillus,hay_bacillus grass_pea,khesari grass_poly,hyssop_loosestrife grass_snake,ring_snake,ringed_snake
  grass_vetch,grass_vetchling grass_widower,divorced_man grassfinch,grass_finch grave,tomb gravel,crushed_rock
  graver,graving_tool,pointel,pointrel gravestone,tombstone gravy_boat,gravy_holder,sauceboat grease,lubricating_oil
  greaser,wetback greasewood,black_greasewood great_ape,pongid great_aunt,grandaunt great_burdock,greater_burdock
  great_cerebral_vein,vena_cerebri_magna great_duckweed,water_flaxseed great_grey_owl,great_gray_owl
  great_knapweed,greater_knapweed great_lobelia,blue_cardinal_flower great_maple,scottish_maple
  great_millet,kaffir,kafir_corn,kaffir_corn great_nephew,grandnephew great_niece,grandniece great_snipe,woodcock_snipe
  great_uncle,granduncle great_white_shark,white_shark,man_eating_shark greater_celandine,swallow_wort
  greater_omentum,gastrocolic_omentum,caul greave,jambeau greaves,crackling green_algae,chlorophyte
  green_arrow_arum,tuckahoe green_bristlegrass,green_foxtail,rough_bristlegrass,bottle_grass
  green_douglas_fir,douglas_spruce,douglas_pine,douglas_hemlock green_frog,spring_frog green_goddess,dope,gage,sess,sens
  green_lacewing,chrysopid,stink_fly green_market,greenmarket green_mayonnaise,sauce_verte greenbottle,greenbottle_fly
  greenery,verdure greengage,greengage_plum greenhorn,rookie greenhouse,glasshouse greenhouse_gas,greenhouse_emission
  greenockite,cadmium_sulphide greens,leafy_vegetable greenwing,green_winged_teal greeter,saluter,welcomer
  grey_alder,gray_alder grey_birch,gray_birch grey_catbird,gray_catbird grey_flounder,gray_flounder grey_fox,gray_fox
  grey_goldenrod,gray_goldenrod grey_jay,gray_jay,camp_robber,whisker_jack grey_kingbird,gray_kingbird,petchary
  grey_lemming,gray_lemming,red_backed_lemming grey_matter,gray_matter,grey_substance,gray_substance,substantia_grisea
  grey_partridge,gray_partridge grey_polypody,gray_polypody,resurrection_fern grey_poplar,gray_poplar
  grey_skate,gray_skate grey_snapper,gray_snapper,mangrove_snapper grey_sole,gray_sole grey_whale,gray_whale,devilfish
  grey_willow,gray_willow greyhen,grayhen,grey_hen,gray_hen greylag,graylag,greylag_goose,graylag_goose
  grigri,gres_gris,greegree grillroom,grill grinding_wheel,emery_wheel grit,gritrock,gritstone grits,hominy_grits
  grizzly,grizzly_bear,silvertip,silver_tip groin,inguen groove,vallecula grosbeak,grossbeak grotto,grot
  grouch,grump,crosspatch ground_beetle,carabid_beetle ground_cedar,staghorn_moss ground_cherry,husk_tomato
  ground_fir,princess_pine,tree_clubmoss ground_floor,first_floor,ground_level
  ground_ivy,alehoof,field_balm,gill_over_the_ground,runaway_robin ground_pink,fringed_pink,moss_pink
  ground_rattler,massasauga ground_shaker,seismosaur ground_sloth,megathere ground_water,spring_water,well_water
  groundcover,ground_cover groundfish,bottom_fish groundhog,woodchuck groundnut,groundnut_vine,wild_bean
  groundsel_tree,groundsel_bush,consumption_weed,cotton_seed_tree groundsheet,ground_cloth
  groundsman,groundskeeper,groundkeeper group,radical,chemical_group grouseberry,grouse_berry,grouse_whortleberry
  grove,woodlet,orchard,plantation grugru,gri_gri,grugru_palm,macamba gryphon,griffin guaiac_wood,guaiacum_wood
  guar,cluster_bean guarantor,warrantor,warranter guardian_spirit,guardian_angel
  guava,strawberry_guava,yellow_cattley_guava guelder_rose,crampbark,cranberry_tree guenon,guenon_monkey
  guernsey_elm,wheately_elm guerrilla,guerilla guest,invitee guest_worker,guestworker guidance_system,guidance_device
  guinea_fowl,guinea guinea_gold_vine,guinea_flower guinea_hen_flower,checkered_daffodil,leper_lily
  guitarist,guitar_player gulfweed,sargassum,sargasso gum_arabic,gum_acacia gum_butea,butea_gum,butea_kino
  gumbo,gumbo_soil gumweed,gum_plant gun_emplacement,weapons_emplacement gun_enclosure,gun_turret gun_muzzle,muzzle
  gun_trigger,trigger gunlock,firing_mechanism gunman,gunslinger,hired_gun,gun_for_hire,triggerman,hit_man,hitman
  gunnysack,gunny_sack,burlap_bag gunrunner,arms_runner gunsight,gun_sight gunwale,gunnel,gun_rest guppy,rainbow_fish
  guy,hombre guy_cable,guy_wire,guy_rope gymnasium,gym gymnastic_apparatus,exerciser gynecologist,gynaecologist
  gypsy_moth,gipsy_moth gyrfalcon,gerfalcon gyrostabilizer,gyrostabiliser gyrus,convolution hack,drudge
  hack_writer,literary_hack hackberry,nettle_tree hackney,hackney_carriage,hackney_coach hacksaw,hack_saw,metal_saw
  hadji,haji hadrosaur,hadrosaurus,duck_billed_dinosaur haft,helve hagberry_tree,common_bird_cherry hagfish,slime_eels
  hagiographer,hagiographist,hagiologist haik,haick hair,fuzz,tomentum
  hair_dryer,hand_blower,blow_dryer,blow_drier,hair_drier hair_dye,hair_coloring hair_mousse,hair_gel
  hairball,hair_ball,trichobezoar hairdo,hairstyle,hair_style,coiffure hairdresser,hairstylist,styler
  hairdressing,hair_tonic,hair_oil,hair_grease hairpiece,false_hair,postiche hairstreak,hairstreak_butterfly
  hairy_golden_aster,prairie_golden_aster hairy_vetch,hairy_tare hairy_willowherb,codlins_and_cream half_mask,eye_mask
  half_moon,lunule half_sister,stepsister halftone_engraving,photoengraving halite,rock_salt halitus,exhalation
  hallucinogen,hallucinogenic_drug,psychedelic_drug,psychodelic_drug hallway,hall halobacteria,halobacterium,halobacter
  halophile,halophil halter,hackamore halyard,halliard ham,jambon,gammon hamate,hamate_bone,unciform_bone,os_hamatum
  hamburger,beefburger hamburger_bun,hamburger_roll hamstring,hamstring_tendon hand,manus hand_ax,hand_axe
  hand_brake,emergency,emergency_brake,parking_brake hand_calculator,pocket_calculator hand_drill,handheld_drill
  hand_glass,hand_mirror hand_held_computer,hand_held_microcomputer hand_puppet,glove_puppet,glove_doll
  hand_towel,face_towel handbasin,lavabo,wash_hand_basin handcart,pushcart handcuff,handlock,manacle
  handicraft,handcraft,handiwork,handwork handkerchief,hankie,hanky,hankey handle,grip,handgrip handline,hand_line
  handsaw,hand_saw handstamp,rubber_stamp handwear,hand_wear handyman,jack_of_all_trades,odd_job_man
  hangar,airdock,repair_shed hanging,wall_hanging hangnail,agnail hansom,hansom_cab harbor_porpoise,herring_hog
  harbor_seal,common_seal hard_boiled_egg,hard_cooked_egg hard_disc,hard_disk,fixed_disk hard_hat,tin_hat,safety_hat
  hard_lead,antimonial_lead hard_rubber,vulcanite,ebonite hard_tick,ixodid hardback,hardcover
  hardinggrass,toowomba_canary_grass hardstem_bulrush,hardstemmed_bulrush
  hardtack,pilot_biscuit,pilot_bread,sea_biscuit,ship_biscuit hare_wallaby,kangaroo_hare harem,hareem,seraglio,serail
  haricot_vert,haricots_verts harmonica,mouth_organ,mouth_harp harmonium,reed_organ harmonizer,harmoniser harpist,harper
  harpooner,harpooneer harpsichord,cembalo harpy_bat,tube_nosed_bat,tube_nosed_fruit_bat harrier_eagle,short_toed_eagle
  hart,stag harvest_mite,redbug has_been,back_number hashish,hasheesh,haschisch hat,chapeau hatchel,heckle
  hatmaker,hatter,milliner,modiste hauberk,byrnie hauler,haulier haulm,halm haven,oasis
  hawkmoth,hawk_moth,sphingid,sphinx_moth,hummingbird_moth hawksbill_turtle,hawksbill,hawkbill,tortoiseshell_turtle
  hawse,hawsehole,hawsepipe hawthorn,haw hay_scented,hay_scented_fern,scented_fern,boulder_fern hayloft,haymow,mow
  haymaker,hay_conditioner hazel,hazel_tree hazelnut,hazelnut_tree he_man,macho_man head,caput
  head_cabbage,head_cabbage_plant head_of_state,chief_of_state header,lintel headlight,headlamp headmaster,schoolmaster
  headquarters,central_office,main_office,home_office headrest,head_restraint headsman,headman headstall,headpiece
  health_professional,primary_care_provider,health_care_provider,caregiver health_spa,health_club
  hearer,listener,auditor,attender hearing_aid,deaf_aid hearing_examiner,hearing_officer
  heart_cherry,oxheart,oxheart_cherry heart_monitor,cardiac_monitor heartleaf,heart_leaf heartwood,duramen
  heat_lamp,infrared_lamp heater,warmer heath_pea,earth_nut_pea,earthnut_pea,tuberous_vetch
  heathen,pagan,gentile,infidel heather_bell,fine_leaved_heath heating_system,heating_plant,heating,heat
  heavy_spar,barite,barytes heavy_water,deuterium_oxide heckelphone,basset_oboe heckler,badgerer hectograph,heliotype
  hedge,hedgerow hedge_bindweed,wild_morning_glory hedge_maple,field_maple hedge_sparrow,dunnock
  hedge_violet,wood_violet hedgehog,porcupine hedger,equivocator,tergiversator hedonist,pleasure_seeker
  heelbone,calcaneus,os_tarsi_fibulare heir,inheritor,heritor heiress,inheritress,inheritrix
  helianthemum,sunrose,sun_rose helicon,bombardon helicopter,whirlybird,eggbeater hell_dust,nose_drops,thunder,skag,scag
  hell_kite,hell_rooster hellebore,false_hellebore hellgrammiate,dobson helmet_orchid,greenhood helminth,parasitic_worm
  helmsman,steersman,steerer helping,serving helpmate,helpmeet hemal_arch,haemal_arch hematinic,haematinic
  hematite,haematite hematocrit,haematocrit hematologist,haematologist heme,haem,hematin,haemitin,protoheme
  hemiepiphyte,semiepiphyte hemimorphite,calamine hemin,protohemin hemiparasite,semiparasite
  hemipterous_insect,hemipteran,hemipteron hemisphere,cerebral_hemisphere hemizygos_vein,hemizygous_vein,vena_hemizygos
  hemoglobin,haemoglobin hemolysin,haemolysin,erythrolysin,erythrocytolysin
  hemophiliac,haemophiliac,bleeder,hemophile,haemophile hemoprotein,haemoprotein
  hemorrhoidal_vein,rectal_vein,vena_rectalis hemosiderin,haemosiderin hemostat,haemostat hemstitch,hemstitching
  hen,biddy henbane,black_henbane,stinking_nightshade hepatic_artery,arteria_hepatica hepatic_vein,vena_hepatica
  hepatica,liverleaf herb,herbaceous_plant herb_bennet,cloveroot,clover_root,wood_avens
  herb_mercury,herbs_mercury,boys_and_girls herb_robert,herbs_robert,herb_roberts herb_tea,herbal_tea,herbal
  herbage,pasturage herbalist,herb_doctor herbicide,weedkiller,weed_killer herder,herdsman,drover
  heretic,misbeliever,religious_outcast hermaphrodite,intersex,gynandromorph,androgyne,epicene,epicene_person
  hero_sandwich,hoagie,hoagy,poor_boy,submarine_sandwich,zep hero_worshiper,hero_worshipper heroin,diacetylmorphine
  herpes,herpes_virus herpes_simplex,herpes_simplex_virus herpes_varicella_zoster,herpes_varicella_zoster_virus
  herpes_zoster,herpes_zoster_virus herrerasaur,herrerasaurus hessian,jackboot
  heterocyclic_compound,heterocyclic,heterocycle heterodyne_receiver,superheterodyne_receiver,superhet
  heterograft,xenograft heterophil_antibody,heterophile_antibody heterosexual,heterosexual_person,straight_person
  hexanedioic_acid,adipic_acid hi_fi,high_fidelity_sound_system hiccup_nut,hiccough_nut hideaway,retreat
  high_bush_blueberry,tall_bilberry,swamp_blueberry high_density_lipoprotein,alpha_lipoprotein high_gear,high
  high_hat_cymbal,high_hat high_muck_a_muck,pooh_bah high_rise,tower_block high_sea,international_waters
  high_speed_steel,hot_work_steel high_vitamin_diet,vitamin_deficiency_diet highboy,tallboy highchair,feeding_chair
  highflier,highflyer highland,upland highroad,trunk_road highway,main_road highwayman,hijacker,road_agent
  hill_myna,grackle hillbilly,bushwhacker hilus,hilum hind_limb,hindlimb hindbrain,rhombencephalon
  hindrance,hinderance,encumbrance,incumbrance,interference hinge,flexible_joint hinging_post,swinging_post
  hip_boot,thigh_boot hip_joint,coxa,articulatio_coxae hip_roof,hipped_roof hip_tile,hipped_tile hipbone,innominate_bone
  hipflask,pocket_flask hippie,hippy,hipster,flower_child hippo,river_horse hired_hand,hired_man
  historian,historiographer hitchrack,hitching_bar hoary_alison,hoary_alyssum hoary_marmot,whistling_marmot
  hoatzin,hoactzin,stinkbird hobbler,limper hockey_player,ice_hockey_player hod_carrier,hodman
  hog_badger,hog_nosed_badger,sand_badger hog_nosed_skunk,hognosed_skunk,badger_skunk,rooter_skunk
  hog_peanut,wild_peanut hog_plum,yellow_mombin,yellow_mombin_tree hog_sucker,hog_molly hogfish,hog_snapper hogget,hogg
  holding_pen,holding_paddock,holding_yard holdup_man,stickup_man hollow,holler hollowware,holloware
  holly_leaved_cherry,holly_leaf_cherry,evergreen_cherry,islay hollygrape,mountain_grape,holly_leaves_barberry
  holm_tree,holly_leaved_oak,evergreen_oak holocephalan,holocephalian hologram,holograph holometabola,metabola
  holy_man,holy_person holy_of_holies,sanctum_sanctorum holy_thistle,blessed_thistle home_appliance,household_appliance
  home_brew,homebrew home_fries,home_fried_potatoes home_plate,home_base home_room,homeroom home_theater,home_theatre
  homebuilder,home_builder,housebuilder,house_builder homeless,homeless_person homeobox,homeobox_gene
  homeopath,homoeopath homeotherm,homoiotherm,homotherm homeowner,householder homing_pigeon,homer homograft,allograft
  homopterous_insect,homopteran homosexual,homophile,gay honesty,silver_dollar,money_plant,satin_flower,satinpod
  honey_bell,honeybells honey_berry,mamoncillo,genip,ginep honey_bun,sticky_bun,caramel_bun,schnecken
  honey_eater,honeysucker honey_mushroom,honey_fungus honeyflower,honey_flower,mountain_devil honeypot,king_protea
  honkytonk,dive honor_guard,guard_of_honor hooch,hootch hood,hoodlum,punk,thug,toughie,strong_armer
  hooded_merganser,hooded_sheldrake hooded_seal,bladdernose hoodmold,hoodmould hook_wrench,hook_spanner
  hookah,narghile,nargileh,sheesha,shisha,chicha,calean,kalian,water_pipe,hubble_bubble,hubbly_bubbly
  hooks,meat_hooks,maulers hoopoe,hoopoo hoopskirt,crinoline hoosegow,hoosgow hop,hops hop_garden,hop_field
  hope_chest,wedding_chest hopsacking,hopsack horizontal_bar,high_bar
  horizontal_stabilizer,horizontal_stabiliser,tailplane hormone,endocrine,internal_secretion
  horn_poppy,horned_poppy,yellow_horned_poppy,sea_poppy horned_lizard,horned_toad,horny_frog horned_pout,hornpout
  horned_violet,tufted_pansy horned_viper,cerastes,sand_viper,horned_asp hornfels,hornstone hornpipe,pibgorn,stockhorn
  horny_structure,unguis horse_balm,horseweed,stoneroot,stone_root,richweed horse_gram,horse_grain
  horse_nettle,ball_nettle,bull_nettle,ball_nightshade horse_radish,red_cole horse_tick,horsefly
  horsehair_lichen,horsetail_lichen horseman,equestrian,horseback_rider horsemeat,horseflesh
  horseradish,horseradish_root horticulturist,plantsman hosiery,hose hospital,infirmary hostel,hostelry,inn,auberge
  hot_dog,red_hot hot_fudge_sauce,fudge_sauce hot_plate,hotplate hot_pot,hotpot hot_spot,hotspot
  hot_spring,thermal_spring hot_toddy,toddy hot_water_bottle,hot_water_bag hotel_casino,casino_hotel
  hotel_detective,house_detective,house_dick hotelier,hotelkeeper,hotel_manager,hotelman,hosteller
  hothouse,indoor_garden houndstooth_check,dogstooth_check,dogs_tooth_check hour_hand,little_hand house,theater,theatre
  house_finch,linnet house_guest,houseguest house_husband,househusband house_of_cards,cardhouse,card_house,cardcastle
  house_paint,housepaint house_physician,resident_physician housebreaker,cat_burglar housefly,house_fly
  housewife,homemaker,lady_of_the_house,woman_of_the_house housing,lodging,living_accommodations hovea,purple_pea
  hovel,shack,shanty hovercraft,ground_effect_machine howdah,houdah howler_monkey,howler huarache,huaraches
  hub_and_spoke,hub_and_spoke_system huck,huckaback huckster,cheap_jack
  huisache,cassie,mimosa_bush,sweet_wattle,sweet_acacia,scented_wattle
  human_body,physical_body,material_body,build,figure,physique,anatomy,shape,bod,form
  human_chorionic_gonadotropin,human_chorionic_gonadotrophin human_dynamo,ball_of_fire
  human_race,humanity,humankind,human_beings,humans,mankind humanitarian,do_gooder hummus,hommos,hoummos,humous
  humor,humour humorist,humourist hunter,huntsman hurricane_deck,hurricane_roof,promenade_deck,awning_deck
  hurricane_lamp,hurricane_lantern,tornado_lantern,storm_lantern,storm_lamp husband,hubby,married_man
  hush_puppy,hushpuppy husk,shuck,stalk,stubble hut,army_hut,field_hut hyacinth,jacinth hyacinth_bean,bonavist
  hyaline,hyalin hyaloid_membrane,hyaloid hyaluronidase,spreading_factor hybrid,crossbreed
  hydathode,water_pore,water_stoma hydraulic_brake,hydraulic_brakes hydraulic_pump,hydraulic_ram
  hydraulic_transmission,hydraulic_transmission_system hydrazo_group,hydrazo_radical
  hydrazoic_acid,azoimide,hydrogen_azide hydrochloric_acid,chlorohydric_acid hydrocortisone,cortisol
  hydrocyanic_acid,prussic_acid hydrogen_bomb,fusion_bomb,thermonuclear_bomb hydrogen_peroxide,peroxide
  hydrometer,gravimeter hydromorphone_hydrochloride,hydromorphone hydroxide,hydrated_oxide hydroxide_ion,hydroxyl_ion
  hydroxybutyric_acid,oxybutyric_acid hydroxyl,hydroxyl_group,hydroxyl_radical hydroxyzine_hydrochloride,hydroxyzine
  hydrozoan,hydroid hyena,hyaena hymen,maidenhead,virginal_membrane
  hymenopterous_insect,hymenopteran,hymenopteron,hymenopter hyoid,hyoid_bone,os_hyoideum
  hypanthium,floral_cup,calyx_tube hypnotist,hypnotizer,hypnotiser,mesmerist,mesmerizer
  hypocrite,dissembler,dissimulator,phony,phoney hypodermic_syringe,hypodermic hypogastric_plexus,plexus_hypogastricus
  hypogastric_vein,internal_iliac_vein hypoglossal,hypoglossal_nerve,nervus_hypoglosus,twelfth_cranial_nerve
  hypoglycemic_agent,hypoglycaemic_agent hypophosphorous_acid,phosphorous_acid,orthophosphorous_acid
  hypothalamic_releasing_hormone,hypothalamic_releasing_factor hyrax,cony,dassie,das ibolium_privet,ibota_privet
  ibuprofen,isobutylphenyl_propionic_acid ice,water_ice ice_ax,ice_axe,piolet ice_cream,icecream
  ice_cream_cake,icebox_cake ice_cream_soda,ice_cream_float ice_cream_sundae,sundae ice_floe,floe
  ice_lolly,lolly,lollipop,popsicle ice_pack,ice_bag ice_plant,icicle_plant ice_rink,ice_skating_rink ice_tea,iced_tea
  iceberg,berg icebreaker,iceboat icecap,ice_cap iced_coffee,ice_coffee icepick,ice_pick iconoclast,image_breaker
  ideal,apotheosis,nonesuch,nonsuch ideal_gas,perfect_gas identical_twin,monozygotic_twin,monozygous_twin
  ideologist,ideologue idiot,imbecile,cretin,moron,changeling,half_wit,retard idle_pulley,idler_pulley,idle_wheel
  idler,do_nothing,layabout idol,graven_image idolater,idol_worshiper idolizer,idoliser igloo,iglu
  ignition,ignition_system ignoramus,know_nothing,uneducated_person iguana,common_iguana iguanid,iguanid_lizard
  ilama,ilama_tree ileal_artery,arteria_ileum ileocolic_artery,arteria_ileocolica ileocolic_vein,vena_ileocolica
  iliac_artery,arteria_iliaca iliac_vein,vena_iliaca iliolumbar_artery,arteria_iliolumbalis
  iliolumbar_vein,vena_iliolumbalis illiterate,illiterate_person illusionist,seer imaginary_being,imaginary_creature
  imam,imaum imbiber,toper imbrication,overlapping,lapping imidazole,iminazole,glyoxaline
  imipramine,impramine_hydrochloride immunogen,immunizing_agent
  immunoglobulin,immune_serum_globulin,immune_gamma_globulin,immune_globulin
  immunosuppressant,immunosuppressor,immunosuppressive_drug,immunosuppressive,immune_suppressant_drug
  impala_lily,mock_azalia,desert_rose,kudu_lily imperial_mammoth,imperial_elephant impersonator,imitator
  import,importation important_person,influential_person
  imposter,impostor,pretender,faker,fraud,pseudo,pseud,role_player impurity,dross in_basket,in_tray
  in_law,relative_in_law incendiary_bomb,firebomb inclusion_body,cellular_inclusion,inclusion
  incompetent,incompetent_person incubator,brooder index,index_finger,forefinger index_fossil,guide_fossil
  indigo_broom,horsefly_weed,rattle_weed indigo_bunting,indigo_finch,indigo_bird indigo_snake,gopher_snake indri,indris
  inductor,inductance indumentum,indument inertial_guidance_system,inertial_navigation_system inessential,nonessential
  infantryman,foot_soldier,footslogger infectious_agent,infective_agent
  inferior_alveolar_artery,arteria_alveolaris_inferior inferior_cerebral_vein,venae_cerebrum_inferior
  inferior_epigastric_vein,vena_epigastrica_inferior inferior_labial_artery,arteria_labialis_inferior
  inferior_labial_vein,vena_labialis_inferior inferior_pulmonary_vein,vena_pulmanalis_inferior
  inferior_rectus_muscle,inferior_rectus,rectus_inferior inferior_thalamostriate_vein,striate_vein
  inferior_vena_cava,postcava inflater,inflator informer,betrayer,blabber infraorbital_artery,arteria_infraorbitalis
  infrastructure,substructure infusion,extract ingot,metal_bar,block_of_metal ingrate,thankless_wretch,ungrateful_person
  ingrown_toenail,onyxis inguinal_canal,canalis_inguinalis inhabitant,habitant,dweller
  inhalation_anesthetic,inhalation_anaesthetic,inhalation_general_anesthetic,inhalation_general_anaesthetic
  injection,injectant ink_bottle,inkpot inkberry,gallberry,gall_berry,evergreen_winterberry inkpad,inking_pad,stamp_pad
  inkwell,inkstand inky_cap,inky_cap_mushroom inner_ear,internal_ear innkeeper,boniface innocent,inexperienced_person
  inoculant,inoculum inoculator,vaccinator inquirer,enquirer,questioner,querier,asker inquisitor,interrogator
  insecticide,insect_powder insectifuge,insect_repellent,insect_repellant insole,innersole insomniac,sleepless_person
  inspiration,brainchild instigator,provoker,inciter,instigant instrumentality,instrumentation
  insulating_material,insulant,insulation insulator,dielectric,nonconductor insurance_broker,insurance_agent
  insured,insured_person insurgent,insurrectionist,freedom_fighter,rebel intaglio,diaglyph
  integrated_circuit,microcircuit integrator,planimeter intercapitular_vein,vena_intercapitalis
  intercellular_substance,ground_substance intercommunication_system,intercom
  intercostal,intercostal_muscle,musculus_intercostalis intercostal_artery,arteria_intercostalis
  intercostal_vein,vena_intercostalis interior_decoration,decor interlock,ignition_interlock
  intermaxillary_suture,sutura_intermaxillaris intermediate_temporal_artery,arteria_temporalis_intermedia
  intern,interne,houseman,medical_intern internal_cerebral_vein,vena_cerebrum_internus
  internal_iliac_artery,hypogastric_artery internal_organ,viscus internasal_suture,sutura_internasalis
  internet,net,cyberspace interoceptor,enteroceptor intersection,crossroad,crossway,carrefour
  interstate,interstate_highway intervertebral_disc,intervertebral_disk intervertebral_vein,vena_intervertebralis
  intestine,gut intruder,interloper,trespasser invader,encroacher invalid,shut_in invention,innovation
  inventor,discoverer,artificer invertase,saccharase,sucrase investment_adviser,investment_advisor
  investment_banker,underwriter iodine,iodin iodoprotein,iodinated_protein ionization_chamber,ionization_tube
  iron_blue,steel_grey,steel_gray iron_man,ironman irons,chains ironweed,vernonia irredentist,irridentist
  ischium,ischial_bone,os_ischii islander,island_dweller isle,islet isoantibody,alloantibody
  isopropyl_alcohol,isopropanol isotonic_solution,isosmotic_solution itch_mite,sarcoptid itinerant,gypsy,gipsy
  ivory,tusk ivory_nut,vegetable_ivory,apple_nut ivory_palm,ivory_nut_palm,ivory_plant ivory_tree,conessi,kurchi,kurchee
  ivorybill,ivory_billed_woodpecker ivy,common_ivy ivy_geranium,ivy_leaved_geranium,hanging_geranium
  jaboticaba,jaboticaba_tree jack_bean,wonder_bean,giant_stock_bean jack_ladder,pilot_ladder
  jack_o_lantern_fungus,jack_o_lantern,jack_a_lantern jackass_bat,spotted_bat jackdaw,daw jackfruit,jackfruit_tree
  jackhammer,air_hammer,pneumatic_hammer jackscrew,screw_jack jacksnipe,half_snipe jackstraw,spillikin jade,jadestone
  jade_vine,emerald_creeper jaggery,jagghery,jaggary jaguar,panther jaguarundi,jaguarundi_cat,jaguarondi,eyra
  jail,jailhouse,gaol,clink,poky,pokey jail_bird,jailbird,gaolbird jail_cell,prison_cell jampot,jamjar
  japanese_clover,japan_clover,jap_clover jargoon,jargon jaunting_car,jaunty_car
  jawless_vertebrate,jawless_fish,agnathan jazz_musician,jazzman jeep,landrover jejunal_artery,intestinal_artery
  jelly_bean,jelly_egg jennet,jenny,jenny_ass jerboa_kangaroo,kangaroo_jerboa jerk,dork jerky,jerked_meat
  jeroboam,double_magnum jersey,tee_shirt jester,motley_fool jet,jet_plane,jet_propelled_plane jewel,precious_stone
  jewelled_headdress,jeweled_headdress jewelry_maker,jeweler,jeweller jewelweed,orange_balsam,celandine,touch_me_not
  jigsaw,saber_saw,reciprocating_saw jimdandy,jimhickey jimmy,jemmy jimsonweed,jimson_weed,common_thorn_apple
  jingoist,jingo,flag_waver,hundred_percenter,patrioteer jinrikisha,ricksha,rickshaw jobber,middleman,wholesaler
  jodhpur,jodhpur_boot,jodhpur_shoe jodhpurs,jodhpur_breeches,riding_breeches johnnycake,johnny_cake,journey_cake
  jointed_charlock,wild_radish,wild_rape,runch jointer,jointer_plane,jointing_plane,long_plane joker,jokester
  jolly_boat,jolly jonah,jinx judge,justice jugale,jugal_point jugular_vein,vena_jugularis,jugular
  juju,voodoo,fetish,fetich jujube,jujube_bush juke,juke_joint,jook_joint,juke_house,jook_house jukebox,nickelodeon
  julep,mint_julep julienne,julienne_vegetable jumble,jumbal jumbojet,jumbo_jet jumby_bead,jumbie_bead
  jump_rope,skip_rope,skipping_rope jump_suit,jumpsuit jumper_cable,jumper_lead,booster_cable jumping_bean,jumping_seed
  jumping_bristletail,machilid jumping_plant_louse,psylla,psyllid junction_barrier,barrier_strip jungle_fowl,gallina
  jupati,jupaty,jupati_palm jurist,legal_expert juror,juryman,jurywoman justiciar,justiciary juvenile,juvenile_person
  kabob,kebab,shish_kebab kaffir_cat,caffer_cat kafir,caffer,caffre kail,cole,borecole,colewort kanaf,bimli,bimli_hemp
  kangaroo_apple,poroporo kangaroo_mouse,dwarf_pocket_rat kangaroo_paw,kangaroo_foot_plant kangaroo_rat,desert_rat
  kaon,kappa_meson,k_meson kapok,silk_cotton,vegetable_silk kat,khat,qat,quat kauri,kauri_copal,kauri_resin,kauri_gum
  kauri_pine,dammar_pine kava,kavakava keep,donjon,dungeon keepsake,souvenir kei_apple,kei_apple_bush kenaf,deccan_hemp
  kennel,doghouse,dog_house kepi,peaked_cap,service_cap,yachting_cap keratin,ceratin kerosene,kerosine,lamp_oil,coal_oil
  ketamine,ketamine_hydrochloride ketchup,catsup,cetchup,tomato_ketchup ketembilla,kitembilla,kitambilla,ketembilla_tree
  ketone_body,acetone_body key_palm,silvertop_palmetto,silver_thatch keystone,headstone khadi,khaddar
  kick_starter,kick_start kicksorter,pulse_height_analyzer kid_glove,suede_glove kidnapper,kidnaper
  kidney_bean,frijol,frijole kidney_stone,urinary_calculus,nephrolith,renal_calculus kike,hymie,sheeny,yid
  killdeer,kildeer,killdeer_plover killer,slayer killer_whale,orca,grampus,sea_wolf kindling,tinder,touchwood,spunk
  kinescope,picture_tube,television_tube king,male_monarch king_devil,yellow_hawkweed king_mackerel,cavalla
  king_snake,kingsnake kingbolt,swivel_pin kinin,cytokinin kinkajou,honey_bear,potto kino,gum_kino,kino_gum
  kipper,kippered_herring kishke,stuffed_derma kissing_cousin,kissing_kin kitbag,kit_bag
  kitchen_garden,vegetable_garden,vegetable_patch kiwi,kiwi_fruit klaxon,claxon knackwurst,knockwurst knawel,knawe
  knee,knee_joint,human_knee,articulatio_genus,genu knee_high,knee_hi knickknack,novelty knife_edge,cutting_edge
  knight_bachelor,bachelor_at_arms knight_banneret,knight_of_the_square_flag,banneret
  kniphofia,tritoma,flame_flower,flameflower knit_stitch,plain_stitch knitting,knitwork knobkerrie,knobkerry
  knoll,hillock,hummock know_it_all,know_all knower,apprehender knuckle,metacarpophalangeal_joint
  koala,koala_bear,kangaroo_bear,native_bear kok_saghyz,kok_sagyz kola,kola_nut_tree,goora_nut kola_nut,cola_nut
  konini,tree_fuchsia,native_fuchsia kook,odd_fellow,odd_fish,queer_bird,queer_duck,odd_man_out
  kookaburra,laughing_jackass kopje,koppie koumiss,kumis kraft,kraft_paper kris,creese,crease krubi,titan_arum
  krummhorn,crumhorn,cromorne kudu,koodoo,koudou kudzu,kudzu_vine kumquat,cumquat,kumquat_tree kurrajong,currajong
  kyanite,cyanite kylie,kiley kylix,cylix kymograph,cymograph laager,lager lab_bench,laboratory_bench
  lab_coat,laboratory_coat labdanum,gum_labdanum labetalol,labetalol_hydrochloride labial_artery,arteria_labialis
  labial_vein,vena_labialis labor_camp,labour_camp labor_coach,birthing_coach,doula,monitrice
  laboratory,research_lab,research_laboratory,science_lab,science_laboratory laborer,manual_laborer,labourer
  labyrinthine_artery,artery_of_the_labyrinth,internal_auditory_artery labyrinthine_vein,internal_auditory_vein
  lacebark,houhere lacertid_lizard,lacertid lacewing,lacewing_fly lackey,flunky,flunkey
  lacrimal_artery,arteria_lacrimalis lacrimal_duct,lachrymal_duct,tear_duct lacrimal_gland,lachrymal_gland,tear_gland
  lacrimal_sac,tear_sac,dacryocyst lacrimal_secretion,lachrymal_secretion lacrimal_vein,vena_lacrimalis
  lactose,milk_sugar lacuna,blank ladder_back,ladder_back_chair ladder_truck,aerial_ladder_truck laddie,sonny,sonny_boy
  lady_crab,calico_crab lady_slipper,slipper_orchid lady_tulip,candlestick_tulip
  ladybug,ladybeetle,lady_beetle,ladybird_beetle ladyfish,tenpounder ladylove,dulcinea lag_screw,lag_bolt
  lagan,lagend,ligan lagomorph,gnawing_mammal lagoon,laguna,lagune lake_bed,lake_bottom lake_dwelling,pile_dwelling
  lake_herring,cisco lakeside,lakeshore lally,lally_column lamb_chop,lambchop lamb_roast,roast_lamb
  lamb_succory,dwarf_nipplewort lambda_particle,lambda_hyperon lamboid_suture,sutura_lamboidea
  lamp_house,lamphouse,lamp_housing lamprey,lamprey_eel,lamper_eel lampshade,lamp_shade lancelet,amphioxus
  lancet_arch,lancet lancetfish,lancet_fish land_line,landline land_mine,ground_emplaced_mine,booby_trap
  landlocked_salmon,lake_salmon landlubber,landsman,landman landmass,land_mass landowner,landholder,property_owner
  landscape_architect,landscape_gardener,landscaper langoustine,scampo language_area,language_zone
  lanseh,lansa,lansat,lanset lanseh_tree,langsat,langset lantern_pinion,lantern_wheel lanyard,laniard
  lapidary,lapidarist lapis_lazuli,lazuli laptop,laptop_computer lapwing,green_plover,peewit larcenist,larcener
  large_crabgrass,hairy_finger_grass large_leaved_magnolia,large_leaved_cucumber_tree,great_leaved_macrophylla
  largemouth,largemouthed_bass,largemouth_black_bass,largemouthed_black_bass laryngeal_artery,arteria_laryngea
  laryngeal_vein,vena_laryngea larynx,voice_box lasagna,lasagne laser,optical_maser lasiocampid,lasiocampid_moth
  lass,lassie,young_girl,jeune_fille lasso,lariat,riata,reata latanier,latanier_palm latch,door_latch lateen,lateen_sail
  lateral_cerebral_sulcus,sulcus_lateralis_cerebri
  lateral_geniculate_body,corpus_geniculatum_laterale,lateral_geniculate lateral_line,lateral_line_organ
  latex_paint,rubber_base_paint lathi,lathee latissimus_dorsi,lat latte,caffe_latte lattice,grille latticework,fretwork
  laudanum,tincture_of_opium laudator,lauder,extoller laughing_gull,pewit,pewit_gull launcher,rocket_launcher
  launching_pad,launchpad,launch_pad,launch_area laundry,washing,washables laurel_tree,red_bay laurel_wreath,bay_wreath
  laurelwood,lancewood_tree lauric_acid,dodecanoic_acid lavaliere,lavalier,lavalliere
  lawcourt,court_of_law,court_of_justice lawgiver,lawmaker lawman,law_officer,peace_officer lawn_chair,garden_chair
  lawn_mower,mower lawyerbush,lawyer_bush,bush_lawyer layman,layperson,secular
  lazaretto,lazaret,lazarette,lazar_house,pesthouse lead_acetate,sugar_of_lead lead_acid_battery,lead_acid_accumulator
  lead_line,sounding_line lead_tree,white_popinac leaded_gasoline,leaded_petrol leadplant,lead_plant
  leadwort_family,sea_lavender_family leaf,leafage,foliage leaf_beetle,chrysomelid leaf_bug,plant_bug
  leaf_cutting_bee,leaf_cutter,leaf_cutter_bee leaf_fat,leaf_lard leaf_footed_bug,leaf_foot_bug
  leaf_mold,leaf_mould,leaf_soil leafnose_bat,leaf_nosed_bat leafy_liverwort,scale_moss leak_fungus,ring_rot_fungus
  learned_person,pundit,savant learner,assimilator leaseholder,lessee leash,tether least_sandpiper,stint
  leather_flower,vase_fine,vase_vine leatherback_turtle,leatherback,leathery_turtle leatherette,imitation_leather
  leatherjacket,leatherfish leatherleaf,leathery_polypody,coast_polypody leatherleaf_fern,ten_day_fern leaven,leavening
  lectern,reading_desk leech,bloodsucker,hirudinean left_atrium,left_atrium_of_the_heart,atrium_sinistrum
  left_field,leftfield left_gastric_artery,arteria_gastrica_sinistra left_gastric_vein,vena_gastrica_sinistra
  left_handed_pitcher,left_hander,lefthander,southpaw left_hemisphere,left_brain lefteye_flounder,lefteyed_flounder
  leg_of_lamb,gigot legate,official_emissary leging,leg_covering legionnaire,legionary legume,leguminous_plant
  legume_family,pea_family lemma,flowering_glume lemon_balm,garden_balm,sweet_balm lemon_curd,lemon_cheese
  lemon_mint,horsemint lemon_peel,lemon_rind lemon_sole,winter_flounder lemon_wood,lemonwood_tree,lemon_wood_tree
  lemongrass,lemon_grass,lemongrass_oil lending_library,circulating_library lens,lense,lens_system lens_cap,lens_cover
  lens_implant,interocular_lens_implant lenten_rose,black_hellebore lenticular_nucleus,lentiform_nucleus
  leopard_lily,panther_lily leotard,unitard,body_suit,cat_suit leper,lazar
  lepidopterist,lepidopterologist,butterfly_collector lepidopterous_insect,lepidopteron,lepidopteran
  leporid,leporid_mammal leptodactylid_frog,leptodactylid lesbian,tribade,gay_woman
  lesser_bullrush,narrow_leaf_cattail,narrow_leaved_reedmace,soft_flag lesser_celandine,pilewort
  lesser_knapweed,black_knapweed,hardheads lesser_panda,red_panda,bear_cat,cat_bear
  lesser_rorqual,piked_whale,minke_whale lesser_scaup,lesser_scaup_duck,lake_duck lesser_whitethroat,whitethroat
  lessor,lease_giver letter_bomb,parcel_bomb,package_bomb letter_opener,paper_knife,paperknife
  leucocytozoan,leucocytozoon leukocyte,leucocyte,white_blood_cell,white_cell,white_blood_corpuscle,white_corpuscle
  leukorrhea,leucorrhea level_crossing,grade_crossing leveler,leveller lexicographer,lexicologist liar,prevaricator
  liberal,liberalist libertine,debauchee librarian,bibliothec license_plate,numberplate
  licensed_practical_nurse,practical_nurse licorice,liquorice lie_abed,slugabed
  lienal_artery,splenic_artery,arteria_lienalis lieutenant_colonel,light_colonel life_buoy,life_ring
  life_jacket,life_vest,cork_jacket life_preserver,flotation_device life_support_system,life_support light,light_source
  light_bulb,lightbulb,incandescent_lamp,electric_light,electric_light_bulb light_circuit,lighting_circuit
  light_cream,coffee_cream,single_cream light_filter,diffusing_screen light_meter,exposure_meter
  light_pen,electronic_stylus lighterman,bargeman,bargee lighthouse,beacon_light,pharos lignite,brown_coal,wood_coal
  lignum_vitae,guaiac likeness,semblance lilyturf,lily_turf limbic_system,visceral_brain,limbic_brain
  limelight,calcium_light limestone_fern,northern_oak_fern limiter,clipper limousine,limo linchpin,lynchpin
  line_of_defense,line_of_defence line_printer,line_at_a_time_printer linear_accelerator,linac linear_leaf,elongate_leaf
  linebacker,line_backer linecut,line_engraving ling,ling_ko lingerie,intimate_apparel lingual_artery,arteria_lingualis
  lingual_vein,vena_lingualis linguine,linguini linguist,linguistic_scientist liniment,embrocation lining,liner
  link,linkup,tie_in linkage_group,linked_genes linkboy,linkman links,golf_links linoleic_acid,linolic_acid
  linoleum,lino linoleum_knife,linoleum_cutter linseed,flaxseed linseed_oil,flaxseed_oil lion,king_of_beasts
  lip_fern,lipfern lipid,lipide,lipoid lipid_lowering_medicine,lipid_lowering_medication,statin_drug,statin
  lipstick,lip_rouge liquefied_petroleum_gas,bottled_gas liqueur,cordial liquid_body_substance,bodily_fluid,body_fluid
  liquor,spirits,booze,hard_drink,hard_liquor,strong_drink lister_plow,lister_plough,middlebreaker,middle_buster
  litchi,lichee,litchi_tree litchi_nut,litchee,lichi,leechee,lychee literate,literate_person
  lithophyte,lithophytic_plant lithops,living_stone,stoneface,stone_face,stone_plant,stone_life_face,flowering_stone
  lithosphere,geosphere litigant,litigator litmus,litmus_test litterbin,litter_basket litterer,litterbug,litter_lout
  little_auk,dovekie little_brown_bat,little_brown_myotis little_finger,pinkie,pinky little_terror,holy_terror
  little_theater,little_theatre littleneck,littleneck_clam live_axle,driving_axle live_load,superload
  liver_pudding,liver_sausage,liverwurst liverwort,hepatic living_granite,stone_mimicry_plant living_quarters,quarters
  living_room,sitting_room,front_room lizardfish,snakefish,snake_fish load,loading,burden loaf,loaf_of_bread
  lobby,anteroom,antechamber,entrance_hall,foyer,vestibule loblolly_pine,frankincense_pine lobscouse,lobscuse,scouse
  local_anesthetic,local_anaesthetic,topical_anesthetic,topical_anaesthetic local_oscillator,heterodyne_oscillator
  local_road,local_street locator,locater locker,storage_locker lockmaster,lockman,lockkeeper locknut,safety_nut
  lockring,lock_ring,lock_washer locomotive,locomotive_engine,railway_locomotive
  locomotive_engineer,railroad_engineer,engine_driver locule,loculus locum_tenens,locum lodestar,loadstar
  lodestone,loadstone lodger,boarder,roomer lodging_house,rooming_house logician,logistician logomach,logomachist
  logwood_tree,campeachy loiterer,lingerer lollipop_lady,lollipop_woman loner,lone_wolf,lone_hand
  long_beech_fern,narrow_beech_fern,northern_beech_fern long_bone,os_longum long_chain,long_chain_molecule
  long_horned_beetle,longicorn,longicorn_beetle long_horned_grasshopper,tettigoniid
  long_saphenous_vein,great_saphenous_vein long_trousers,long_pants long_underwear,union_suit longan,lungen,longanberry
  longer,thirster,yearner longleaf_pine,pitch_pine,southern_yellow_pine longtail_weasel,long_tailed_weasel
  loofa,loofah,luffa,loufah_sponge lookdown,lookdown_fish lookout_man,sentinel,sentry,scout,picket loquat,loquat_tree
  loser,also_ran lotus,sacred_lotus loudmouth,blusterer lounging_jacket,smoking_jacket lounging_pajama,lounging_pyjama
  louse,sucking_louse louse_fly,hippoboscid lout,clod,goon,oaf,lubber,lummox,gawk louver,louvre louvered_window,jalousie
  love_apple,tomato_plant love_grass,bay_grass love_in_a_mist,running_pop,wild_water_lemon
  love_lies_bleeding,velvet_flower love_seat,loveseat,tete_a_tete,vis_a_vis
  low_birth_weight_baby,low_birth_weight_infant low_bush_blueberry,low_blueberry
  low_density_lipoprotein,beta_lipoprotein low_sodium_diet,low_salt_diet,salt_free_diet lower_berth,lower
  lower_deck,third_deck lower_respiratory_tract_smear,bronchoscopic_smear,sputum_smear lowerclassman,underclassman
  lowland_burrowing_treefrog,northern_casque_headed_frog lowland_fir,lowland_white_fir,giant_fir,grand_fir
  loyalist,stalwart lubricant,lubricator,lubricating_substance,lube
  lubricating_system,force_feed_lubricating_system,force_feed,pressure_feed_lubricating_system,pressure_feed
  luggage_compartment,automobile_trunk luggage_rack,roof_rack lugsail,lug lugworm,lobworm lumbar_artery,arteria_lumbalis
  lumbar_plexus,plexus_lumbalis lumbar_vein,vena_lumbalis lumberman,logger,feller,faller
  luminary,leading_light,guiding_light,notable,notability lunar_excursion_module,lunar_module
  lunate_bone,semilunar_bone,os_lunatum lunatic,madman,maniac lunch,luncheon,tiffin,dejeuner lunch_meat,luncheon_meat
  lungi,lungyi,longyi lungless_salamander,plethodont lupine,lupin lurker,lurcher lutefisk,lutfisk
  luteinizing_hormone,interstitial_cell_stimulating_hormone lutetium,lutecium lutist,lutanist,lutenist
  luxury_liner,express_luxury_liner lycaenid,lycaenid_butterfly lychgate,lichgate lygaeid,lygaeid_bug
  lymantriid,tussock_moth lymph_node,lymph_gland lymph_vessel,lymphatic_vessel lymphatic_system,systema_lymphaticum
  lymphatic_tissue,lymphoid_tissue lymphocyte,lymph_cell lynx,catamount lyricist,lyrist lysozyme,muramidase
  ma,mama,mamma,momma,mommy mac,mack macadamia,macadamia_tree macadamia_nut,macadamia_nut_tree macebearer,macer
  machete,matchet,panga machine_politician,ward_heeler,political_hack machine_stitch,sewing_machine_stitch
  machinist,shop_mechanic mackerel_scad,mackerel_shad mackintosh,macintosh macon,maconnais
  macroeconomist,macroeconomic_expert macromolecule,supermolecule macula,macula_lutea,macular_area,yellow_spot
  madam,gentlewoman madderwort,rubiaceous_plant madrona,madrono maestro,master
  magician,prestidigitator,conjurer,conjuror magnetic_core_memory,core_memory magnetic_disk,magnetic_disc
  magnetic_tape,mag_tape magnetite,magnetic_iron_ore magneto,magnetoelectric_machine magnetometer,gaussmeter
  maharaja,maharajah maharani,maharanee mahoe,majagua,mahagua,balibago,purau maid,maidservant,housemaid
  maidenhair,maidenhair_fern maigre,maiger mailbag,mail_pouch mailboat,mail_boat,packet_boat maillot,tank_suit
  mailman,postman,mail_carrier,letter_carrier main_deck,second_deck main_street,high_street mainframe,mainframe_computer
  mainsheet,weather_sheet maisonette,maisonnette majolica,maiolica major_domo,seneschal major_leaguer,big_leaguer
  major_tranquilizer,major_tranquillizer,major_tranquilliser,antipsychotic_drug,antipsychotic_agent,antipsychotic,neuroleptic_drug,neuroleptic_agent,neuroleptic
  makeup,make_up mako,mako_shark malamute,malemute malarial_mosquito,malaria_mosquito male_chauvinist,sexist
  male_genitalia,male_genitals,male_genital_organ,family_jewels male_offspring,man_child male_orchis,early_purple_orchid
  maleberry,male_berry,privet_andromeda,he_huckleberry malingerer,skulker,shammer mallee_fowl,leipoa,lowan
  malpighian_body,malpighian_corpuscle,renal_corpuscle malt_whiskey,malt_whisky malted,malt,malted_milk
  maltha,mineral_tar maltose,malt_sugar maltster,maltman mamillary_body,mammillary_body,corpus_mamillare
  mammal,mammalian mammee_apple,mamey,mammee_tree mammilla,mamilla,teat man,adult_male man_made_fiber,synthetic_fiber
  man_of_action,man_of_deeds man_of_means,rich_man,wealthy_man man_of_war,ship_of_the_line
  mandarin,mandarin_orange,mandarin_orange_tree mandatary,mandatory
  mandible,lower_jaw,mandibula,mandibular_bone,submaxilla,lower_jawbone,jawbone,jowl
  mandibular_joint,temporomandibular_joint,articulatio_temporomandibularis mandrake_root,mandrake mandrel,mandril
  maneuverer,manoeuvrer manganese_bronze,high_strength_brass manganese_steel,austenitic_manganese_steel
  mangel_wurzel,mangold_wurzel,mangold mangosteen,mangosteen_tree manila,manila_paper,manilla,manilla_paper
  manila_tamarind,camachile,huamachil,wild_tamarind manna_ash,flowering_ash manna_grass,sweet_grass manor,manor_house
  mansard,mansard_roof mansion,mansion_house,manse mantel,mantelpiece,mantlepiece,chimneypiece mantelet,mantlet
  manticore,mantichora,manticora,mantiger mantis,mantid mantis_shrimp,mantis_crab manufacturer,producer
  marabou,marabout,marabou_stork marang,marang_tree marasca_cherry,maraschino_cherry maraschino,maraschino_liqueur
  marathoner,marathon_runner,road_runner,long_distance_runner marblewood,marble_wood marchand_de_vin,mushroom_wine_sauce
  mare,female_horse margaric_acid,heptadecanoic_acid margarin,glycerol_trimargarate margarine,oleo,oleomargarine,marge
  margay,margay_cat marginal_placentation,ventral_placentation marginal_wood_fern,leatherleaf_wood_fern
  marijuana_cigarette,reefer,spliff marine_animal,marine_creature,sea_animal,sea_creature marine_engineer,naval_engineer
  marine_mussel,mytilid mariner,seaman,old_salt,seafarer,sea_dog mariposa,mariposa_tulip,mariposa_lily
  market,grocery_store,grocery,food_market marketplace,market_place,mart markhor,markhoor marksman,crack_shot
  marlinespike,marlinspike,marlingspike marlite,marlstone marmalade_bush,fire_bush marmalade_tree,mammee,sapote
  marocain,crepe_marocain marquetry,marqueterie marquis,marquess marrow,bone_marrow marrow_squash,vegetable_marrow
  marsh,marshland,fen,fenland marsh_andromeda,common_bog_rosemary marsh_cress,yellow_watercress marsh_elder,iva
  marsh_gentian,calathian_violet marsh_hare,swamp_rabbit marsh_hawk,northern_harrier,hen_harrier
  marsh_hen,mud_hen,water_hen marsh_mallow,white_mallow marsh_marigold,kingcup,meadow_bright
  marsh_pink,rose_pink,bitter_floom marsh_plant,bog_plant,swamp_plant marsupial,pouched_mammal marten,marten_cat
  martinet,disciplinarian marumi,marumi_kumquat,round_kumquat marzipan,marchpane mashie,five_iron
  mashie_niblick,seven_iron masjid,musjid masking_piece,masking masking_tape,masking_paper mason,stonemason
  masquerader,masker,masquer massicot,massicotite mast_cell,mastocyte,labrocyte mastaba,mastabah master_copy,original
  master_of_ceremonies,emcee mastic_tree,lentisk mastodon,mastodont mastoid,mastoid_process,mastoid_bone,mastoidal
  masturbator,onanist matai,black_pine match,lucifer,friction_match match_plane,tonguing_and_grooving_plane
  matchmaker,matcher,marriage_broker matchweed,matchbush matchwood,splinters mate,first_mate materiel,equipage
  math_teacher,mathematics_teacher matriarch,materfamilias matrimony_vine,boxthorn matzo,matzoh,matzah,unleavened_bread
  matzo_ball,matzoh_ball,matzah_ball matzo_meal,matzoh_meal,matzah_meal maul,sledgehammer maulstick,mahlstick
  maxillary_artery,arteria_maxillaris maxillary_vein,vena_maxillaris mayapple,wild_mandrake mayeng,maple_leaved_bayur
  mayfly,dayfly,shadfly mayhaw,summer_haw mayonnaise,mayo mayor,city_manager mayweed,stinking_mayweed,stinking_chamomile
  maze,labyrinth meadow_buttercup,tall_buttercup,tall_crowfoot,tall_field_buttercup meadow_leek,rose_leek
  meadow_mushroom,field_mushroom meadow_salsify,goatsbeard meadow_spikemoss,basket_spikemoss meadow_vole,meadow_mouse
  meadowgrass,meadow_grass meadowlark,lark meal,repast mealybug,mealy_bug meanie,meany,unkind_person
  means_grass,evergreen_millet measuring_instrument,measuring_system,measuring_device
  measuring_stick,measure,measuring_rod measuring_worm,inchworm,looper meat_loaf,meatloaf mechanical_piano,player_piano
  meclizine,meclizine_hydrochloride meclofenamate,meclofenamate_sodium medalist,medallist media_consultant,media_guru
  medial_geniculate_body,corpus_geniculatum_mediale,medial_geniculate medial_rectus_muscle,medial_rectus,rectus_medialis
  mediator,go_between,intermediator,intermediary,intercessor medical_building,health_facility,healthcare_facility
  medical_practitioner,medical_man medical_student,medico medicine,medicament,medicinal_drug
  medicine_chest,medicine_cabinet medullary_sheath,myelin_sheath medullated_nerve_fiber,myelinated_nerve_fiber
  medusa,medusoid,medusan meerkat,mierkat mefloquine,mefloquine_hydrochloride megalith,megalithic_structure
  megalocyte,macrocyte megalosaur,megalosaurus megapode,mound_bird,mound_builder,scrub_fowl
  megasporangium,macrosporangium megaspore,macrospore megatherian,megatheriid,megatherian_mammal
  megestrol,megestrol_acetate megilp,magilp melamine,cyanuramide melancholic,melancholiac melena,melaena
  melilotus,melilot,sweet_clover melosa,madia_oil_plant member,fellow_member memorial,monument memorizer,memoriser
  memory,computer_memory,computer_storage,memory_board memory_device,storage_device mend,darn mender,repairer
  menhir,standing_stone meningeal_artery,arteria_meningea meningeal_veins,venae_meningeae meninx,meninges
  menorrhea,menstrual_blood,menstrual_flow mensch,mensh
  mental_hospital,psychiatric_hospital,mental_institution,mental_home,insane_asylum mentor,wise_man
  meperidine,meperidine_hydrochloride mercantile_establishment,retail_store,sales_outlet mercenary,soldier_of_fortune
  merchandise,product merchant,merchandiser mercuric_chloride,mercury_chloride,bichloride_of_mercury,corrosive_sublimate
  mercury,quicksilver,hydrargyrum mercury_fulminate,fulminate_of_mercury,fulminating_mercury
  mercury_thermometer,mercury_in_glass_thermometer merganser,fish_duck,sawbill,sheldrake merino,merino_sheep
  merl,merle,ouzel,ousel mescal,mezcal mescal_bean,coral_bean,frijolito,frijolillo
  mescal_button,sacred_mushroom,magic_mushroom mesenteric_artery,arteria_mesenterica
  mesenteric_plexus,plexus_mesentericus mesenteric_vein,vena_mesenterica mesh,meshing,meshwork meshuggeneh,meshuggener
  mesoderm,mesoblast meson,mesotron mesophyte,mesophytic_plant mesquite,mesquit mess_jacket,monkey_jacket,shell_jacket
  message_pad,writing_pad messenger_boy,errand_boy messiah,christ mestizo,ladino metacarpal,metacarpal_bone
  metacarpal_artery,arteria_metacarpea metacarpal_vein,vena_metacarpus metallurgist,metallurgical_engineer
  metamere,somite metasequoia,dawn_redwood metatarsal_artery,arteria_metatarsea metatarsal_vein,vena_metatarsus
  meteoroid,meteor meterstick,metrestick
  methadone,methadone_hydrochloride,methadon,dolophine_hydrochloride,synthetic_heroin
  methamphetamine,methamphetamine_hydrochloride,meth,deoxyephedrine,shabu
  methane_series,alkane_series,alkane,paraffin_series methanol,methyl_alcohol,wood_alcohol,wood_spirit
  methotrexate,methotrexate_sodium,amethopterin methyl,methyl_group,methyl_radical
  methyl_salicylate,birch_oil,sweet_birch_oil methyldopa,alpha_methyl_dopa methylene_blue,methylthionine_chloride
  methylene_chloride,dichloromethane methylene_group,methylene_radical,methylene metro,underground,subway_system,subway
  mew,mew_gull,sea_mew mezzanine,first_balcony mezzanine_floor,entresol mezzo_relievo,mezzo_rilievo,half_relief
  mezzo_soprano,mezzo mica,isinglass microchip,micro_chip,silicon_chip,microprocessor_chip
  microeconomist,microeconomic_expert micrometeorite,micrometeoroid,micrometeor
  micrometer,micrometer_gauge,micrometer_caliper microorganism,micro_organism micropenis,microphallus microphone,mike
  microwave,microwave_oven midbrain,mesencephalon middle,midriff,midsection middle_cerebral_vein,vena_cerebri_media
  middle_ear,tympanic_cavity middy,middy_blouse midiron,two_iron midrib,midvein midwife,accoucheuse
  mignonette,sweet_reseda mikado,tenno mild_steel,low_carbon_steel,soft_cast_steel militant,activist
  militarist,warmonger military_adviser,military_advisor military_chaplain,padre,sky_pilot military_post,post
  milk_snake,house_snake,milk_adder,checkered_adder milk_wagon,milkwagon milkshake,milk_shake milkweed,silkweed
  mill,milling_machinery mill_hand,factory_worker millenarian,millenarist,chiliast millinery,hat_shop
  millipede,millepede,milliped millrace,millrun millwheel,mill_wheel milo,milo_maize milt,soft_roe
  mime,mimer,mummer,pantomimer,pantomimist mimeograph,mimeo,mimeograph_machine mimic,mimicker mincer,mincing_machine
  miner,mineworker mineral_wool,rock_wool miniature,illumination miniature_fan_palm,bamboo_palm,fern_rhapis
  minibar,cellaret miniskirt,mini minisub,minisubmarine minniebush,minnie_bush minor_leaguer,bush_leaguer
  minor_planet,planetoid
  minor_tranquilizer,minor_tranquillizer,minor_tranquilliser,antianxiety_drug,anxiolytic,anxiolytic_drug minter,moneyer
  minute_hand,big_hand miotic_drug,myotic_drug,miotic,myotic miracle_man,miracle_worker
  miraculous_food,manna_from_heaven mire,quagmire,quag,morass mirid_bug,mirid,capsid misanthrope,misanthropist
  mise_en_scene,stage_setting,setting misogynist,woman_hater missel_thrush,mistle_thrush,mistletoe_thrush
  missile_defense_system,missile_defence_system missing_link,ape_man mission_bells,black_fritillary missus,missis
  mistflower,mist_flower,ageratum mistletoe,false_mistletoe mistletoe_fig,mistletoe_rubber_plant mistress,kept_woman
  miter_box,mitre_box miter_joint,mitre_joint,miter,mitre miterwort,mitrewort mitochondrion,chondriosome
  mitral_valve,bicuspid_valve,left_atrioventricular_valve mix,premix mizzenmast,mizenmast,mizzen,mizen moat,fosse
  mobile_home,manufactured_home moccasin,mocassin moccasin_flower,nerveroot mock_orange,syringa
  mockernut,mockernut_hickory,black_hickory,white_heart_hickory,big_bud_hickory modeler,modeller modeling,clay_sculpture
  mohawk,mohawk_haircut moire,watered_silk mold,cast moldboard,mouldboard moldboard_plow,mouldboard_plough
  molding,moulding mole_plant,paint_leaf moll,gun_moll mollie,molly mollusk,mollusc molter,moulter
  mombin,mombin_tree,jocote monal,monaul monarch_butterfly,milkweed_butterfly monarchist,royalist monarda,wild_bergamot
  moneran,moneron money_handler,money_dealer monitor,monitoring_device monitor_lizard,varan monk,monastic
  monkey_puzzle,chile_pine monkshood,helmet_flower monocarp,monocarpic_plant,monocarpous_plant monocle,eyeglass
  monoclonal_antibody,monoclonal monocot,monocotyledon,liliopsid,endogen monocot_family,liliopsid_family
  monocot_genus,liliopsid_genus monogamist,monogynist mononuclear_phagocyte_system,system_of_macrophages
  monoplane_flying_fish,two_wing_flying_fish monopolist,monopolizer,monopoliser
  monosaccharide,monosaccharose,simple_sugar monotreme,egg_laying_mammal mons,mons_veneris,mons_pubis monster,teras
  monstrance,ostensorium moocher,mooch,cadger,scrounger moon_shell,moonshell moonfish,horsefish,horsehead,horse_head
  moonflower,belle_de_nuit moonshine,corn_liquor moonwort,common_moonwort moor,moorland mooring,mooring_line
  mooring_tower,mooring_mast moose,elk moosewood,moose_wood,striped_maple,striped_dogwood,goosefoot_maple
  moray,moray_eel morgue,mortuary,dead_room morion,cabasset morning_star,daystar morphine,morphia morsel,bite
  mortar,howitzer,trench_mortar mortgagee,mortgage_holder mortgagor,mortgager
  mortician,undertaker,funeral_undertaker,funeral_director mortise,mortice mosaic_gold,stannic_sulfide
  mosquito_boat,mosquito_craft,motor_torpedo_boat moth_orchid,moth_plant mothball,camphor_ball mother,female_parent
  mother_of_pearl,nacre motif,motive motion_picture_camera,movie_camera,cine_camera
  motion_picture_film,movie_film,cine_film motmot,momot motor_area,motor_region,motor_cortex,excitable_area
  motor_fiber,efferent_fiber motor_hotel,motor_inn,motor_lodge,tourist_court motor_nerve,efferent_nerve,efferent
  motor_neuron,efferent_neuron,motor_nerve_fiber,motoneuron motor_vehicle,automotive_vehicle motorbike,minibike
  motorboat,powerboat motorcycle_cop,motorcycle_policeman,speed_cop motorist,automobilist mouflon,moufflon
  mountain_beaver,sewellel mountain_bike,all_terrain_bike,off_roader mountain_chinchilla,mountain_viscacha
  mountain_ebony,orchid_tree mountain_hemlock,black_hemlock mountain_laurel,calico_bush mountain_maple,mountain_alder
  mountain_phlox,moss_phlox,dwarf_phlox mountain_quail,mountain_partridge mountain_rice,silkgrass,silk_grass
  mountain_sandwort,mountain_starwort,mountain_daisy mountaineer,mountain_climber mountainside,versant
  mountebank,charlatan mourner,griever,sorrower,lamenter mourning_cloak,mourning_cloak_butterfly
  mouse_ear_chickweed,mouse_eared_chickweed,clammy_chickweed mousepad,mouse_mat mouth,oral_cavity,oral_fissure,rima_oris
  mouton,mutton movie_projector,cine_projector,film_projector moviegoer,motion_picture_fan muckraker,mudslinger
  mucous_membrane,mucosa mucus,mucous_secretion mud_midget,bogmat mudguard,splash_guard mudskipper,mudspringer
  muezzin,muazzin,muadhdhin mug_shot,mugshot mugwump,independent,fencesitter mulberry,mulberry_tree mule_deer,burro_deer
  muleteer,mule_skinner,mule_driver mullein,flannel_leaf,velvet_plant mullein_pink,rose_campion
  mullet,grey_mullet,gray_mullet mulligan_stew,mulligan mulloway,jewfish multiengine_airplane,multiengine_plane
  multiflora,multiflora_rose,baby_rose multistage_rocket,step_rocket multivitamin,multivitamin_pill
  mung,mung_bean,green_gram,golden_gram munj,munja muntjac,barking_deer muon,negative_muon,mu_meson mural,wall_painting
  murderer,liquidator,manslayer muscat,muskat muscatel,muscadel,muscadelle muscle,musculus
  muscle_cell,muscle_fiber,muscle_fibre muscovy_duck,musk_duck muscular_structure,musculature,muscle_system
  musculophrenic_artery,arteria_musculophrenica musculophrenic_vein,vena_musculophrenica
  musculus_adductor_magnus,great_adductor_muscle musculus_biceps_femoris,femoral_biceps muser,ponderer,ruminator
  music_box,musical_box music_hall,vaudeville_theater,vaudeville_theatre music_paper,score_paper music_stand,music_rack
  music_stool,piano_stool musician,instrumentalist musk_clover,muskus_grass,white_stemmed_filaree musk_ox,musk_sheep
  musk_thistle,nodding_thistle muskrat,muskrat_fur mustache,moustache mustache_cup,moustache_cup
  mustachio,moustachio,handle_bars mustard,table_mustard
  mustard_gas,mustard_agent,blistering_agent,dichloroethyl_sulfide,sulfur_mustard mustard_plaster,sinapism
  musteline_mammal,mustelid,musteline mutant,mutation mutilator,maimer,mangler mutterer,mumbler,murmurer
  mutton_snapper,muttonfish muzhik,moujik,mujik,muzjik mycobacteria,mycobacterium mycophagist,mycophage
  mydriatic,mydriatic_drug myelin,myeline,medulla myenteric_plexus,plexus_myentericus
  myna,mynah,mina,minah,myna_bird,mynah_bird myofibril,myofibrilla,sarcostyle myristic_acid,tetradecanoic_acid
  myrrh,gum_myrrh myrtle_oak,seaside_scrub_oak myrtle_warbler,myrtle_bird mystic,religious_mystic
  mythical_monster,mythical_creature myxobacteria,myxobacterium,myxobacter,gliding_bacteria,slime_bacteria
  naboom,cactus_euphorbia nacreous_cloud,mother_of_pearl_cloud nagami,nagami_kumquat,oval_kumquat naiad,water_nymph
  nail_polish,nail_enamel,nail_varnish nail_tailed_wallaby,nail_tailed_kangaroo name,public_figure
  nameko,viscid_mushroom nance,queer,poof,poove nanny_goat,she_goat nape,scruff,nucha
  naphthoquinone,antihemorrhagic_factor napkin,table_napkin,serviette narc,narcotics_agent narcissist,narcist
  nard,spikenard nardoo,nardo,common_nardoo narrator,storyteller narrow_leaved_plantain,ribgrass,ribwort,ripple_grass
  narrowbody_aircraft,narrow_body_aircraft,narrow_body narwhal,narwal,narwhale nasal,nasal_bone,os_nasale
  nasofrontal_vein,vena_nasofrontalis natal_plum,amatungulu natator,bather native,indigen,indigene,aborigine,aboriginal
  native_beech,flindosa,flindosy native_cranberry,groundberry,ground_berry,cranberry_heath native_pear,woody_pear
  natural_depression,depression natural_fiber,natural_fibre naumachy,naumachia
  nautilus,nuclear_submarine,nuclear_powered_submarine naval_chart,navigational_chart,pilot_chart
  naval_installation,shore_station navel,umbilicus,bellybutton,belly_button,omphalos,omphalus
  navy_bean,pea_bean,white_bean navy_yard,naval_shipyard nawab,nabob nebbish,nebbech
  necessity,essential,requirement,requisite,necessary neck,cervix neck_sweetbread,throat_sweetbread nectary,honey_gland
  need,want needle_spike_rush,needle_rush,slender_spike_rush,hair_grass needlebush,needle_bush needlewood,needle_wood
  needlework,needlecraft neem,neem_tree,nim_tree,margosa,arishth neencephalon,neoencephalon
  negative_magnetic_pole,south_seeking_pole negligee,neglige,peignoir,wrapper,housecoat negotiator,negotiant,treater
  negotiatress,negotiatrix nematode,nematode_worm,roundworm neoconservative,neocon neomycin,fradicin
  neon_lamp,neon_induction_lamp,neon_tube neopallium,neocortex nepheline,nephelite nephron,uriniferous_tubule
  neritid,neritid_gastropod nerve,nervus nerve_cell,neuron nerve_center,nerve_centre nerve_ending,nerve_end
  nerve_fiber,nerve_fibre nerve_gas,nerve_agent nerve_pathway,nerve_tract nervous_system,systema_nervosum
  nervous_tissue,nerve_tissue nestling,baby_bird net_melon,netted_melon,nutmeg_melon netting,veiling
  nettle_leaved_goosefoot,nettleleaf_goosefoot neural_arch,vertebral_arch neural_network,neural_net neuroglia,glia
  neurogliacyte,neuroglial_cell,glial_cell neurolemma,neurilemma neurologist,brain_doctor
  neuromuscular_junction,myoneural_junction neuropil,neuropile neuropteron,neuropteran,neuropterous_insect
  neurosurgeon,brain_surgeon neurotic,psychoneurotic,mental_case neurotoxin,neurolysin neutrophil,neutrophile
  newborn,neonate,newborn_infant,newborn_baby newcomer,fledgling,newbie newel_post,newel newlywed,honeymooner
  newsagent,newsdealer,newsvendor,newsstand_operator newspaperman,newspaperwoman,newswriter newsreader,news_reader
  niacin,nicotinic_acid nib,pen_nib niblick,nine_iron nicad,nickel_cadmium_accumulator nickel_base_alloy,nickel_alloy
  nickel_iron_battery,nickel_iron_accumulator nictitating_membrane,third_eyelid niggard,skinflint,scrooge
  nigger,nigga,jigaboo,nigra night_heron,night_raven night_jasmine,night_jessamine night_owl,nightbird
  night_rider,nightrider nightgown,nightie,night_robe,nightdress nightwear,sleepwear,nightclothes
  nilgai,nylghai,nylghau,blue_bull nimbus,nimbus_cloud,rain_cloud nincompoop,ninny nine_spot,nine
  ninepin,skittle,skittle_pin ninepin_ball,skittle_ball niobite,columbite nitrate_bacterium,nitric_bacterium
  nitric_acid,aqua_fortis nitric_bacteria,nitrobacteria nitrile,nitril,cyanide nitrite_bacterium,nitrous_bacterium
  nitroglycerin,nitroglycerine,trinitroglycerin,glyceryl_trinitrate nitrosobacteria,nitrous_bacteria
  nitrous_oxide,laughing_gas noble,nobleman noble_gas,inert_gas,argonon noblewoman,peeress
  noctuid_moth,noctuid,owlet_moth nodding_onion,nodding_wild_onion nomogram,nomograph non_resistant,passive_resister
  non_volatile_storage,nonvolatile_storage noncommissioned_officer,noncom,enlisted_officer nonconformist,recusant
  nonpartisan,nonpartizan nonperson,unperson nonsteroid,nonsteroidal
  nonsteroidal_anti_inflammatory,nonsteroidal_anti_inflammatory_drug
  nontricyclic,nontricyclic_drug,nontricyclic_antidepressant,nontricyclic_antidepressant_drug
  noradrenaline,norepinephrine norethindrone,norethindrone_acetate,norethandrolone
  normal_fault,gravity_fault,common_fault normalizer,normaliser northern_porgy,northern_scup
  northern_white_cedar,white_cedar northern_woodsia,flower_cup_fern nose,olfactory_organ nose_cone,ogive nosebag,feedbag
  nosher,snacker nostril,anterior_naris notary,notary_public notornis,takahe nuclear_chemist,radiochemist
  nuclear_weapon,atomic_weapon nucleolus,nucleole
  nucleolus_organizer,nucleolus_organiser,nucleolar_organizer,nucleolar_organiser nucleoplasm,karyoplasm
  nucleus,cell_nucleus,karyon nude,nude_painting nude_sculpture,nude_statue nudist,naturist nudnik,nudnick
  numbat,banded_anteater numdah,numdah_rug,nammad numismatist,numismatologist,coin_collector nuncio,papal_nuncio
  nurse_practitioner,nurse_clinician nursing_home,rest_home nursling,nurseling nutgrass,nut_grass,nutsedge,nut_sedge
  nutmeg,nutmeg_tree nutrient_artery,arteria_nutricia nutriment,nourishment,nutrition,sustenance,aliment,alimentation
  nutter,wacko,whacko nylons,nylon_stocking,rayons,rayon_stocking,silk_stocking
  nymphalid,nymphalid_butterfly,brush_footed_butterfly,four_footed_butterfly nymphomaniac,nympho oak,oak_tree
  oak_leaved_goosefoot,oakleaf_goosefoot oarfish,king_of_the_herring,ribbonfish oarsman,rower oatmeal,burgoo
  obechi,arere,samba objective,objective_lens,object_lens,object_glass obliger,accommodator
  oblique_vein_of_the_left_atrium,vena_obliqua_atrii_sinistri oboe,hautboy,hautbois observation_tower,lookout_station
  obstetrician,accoucheur obstruction,impediment,impedimenta obstructionist,resister,thwarter
  obturator_vein,vena_obturatoria oca,oka occipital_lobe,occipital_cortex occipital_vein,vena_occipitalis
  ocean_floor,sea_floor,ocean_bottom,seabed,sea_bottom ocean_sunfish,mola,headfish
  oceanic_whitetip_shark,white_tipped_shark ocelot,panther_cat ocher,ochre ocotillo,coachwhip,vine_cactus
  ocular_muscle,eye_muscle oculomotor,oculomotor_nerve,nervus_oculomotorius,third_cranial_nerve
  odd_toed_ungulate,perissodactyl,perissodactyl_mammal odds_maker,handicapper odometer,hodometer,mileometer,milometer
  oeuvre,body_of_work off_line_equipment,auxiliary_equipment offerer,offeror office,business_office
  office_building,office_block officer,military_officer official,functionary offspring,progeny offstage,backstage
  ogee,cyma_reversa ogee_arch,keel_arch ogre,fiend oil_burner,oil_furnace oil_color,oil_colour
  oil_future,petroleum_future oil_heater,oilstove,kerosene_heater,kerosine_heater oil_lamp,kerosene_lamp,kerosine_lamp
  oil_of_turpentine,spirit_of_turpentine,turps oil_refinery,petroleum_refinery oilbird,guacharo oilseed,oil_rich_seed
  oilskin,slicker ointment,unction,unguent,salve ola,olla old_growth,virgin_forest old_man,graybeard
  old_man_of_the_mountain,alpine_sunflower old_timer,oldtimer,old_hand,old_stager
  oldster,old_person,senior_citizen,golden_ager oleander,rose_bay olecranon,olecranon_process
  olfactory_nerve,nervii_olfactorii,first_cranial_nerve oligochaete,oligochaete_worm oligodendroglia,oligodendria
  olive_drab,olive_drab_uniform ombu,bella_sombra omelet,omelette omelet_pan,omelette_pan
  omnidirectional_antenna,nondirectional_antenna omnirange,omnidirectional_range,omnidirectional_radio_range
  oncidium,dancing_lady_orchid oncogene,transforming_gene one_flowered_wintergreen,one_flowered_pyrola
  onion_thrips,onion_louse onionskin,flimsy onlooker,looker_on onychophoran,velvet_worm,peripatus opal_glass,milk_glass
  open_air_market,open_air_marketplace,market_square open_end_wrench,tappet_wrench open_face_sandwich,open_sandwich
  openside_plane,rabbet_plane opera,opera_house opera_cloak,opera_hood opera_star,operatic_star
  operating_room,operating_theater,operating_theatre ophthalmic_artery,arteria_ophthalmica
  ophthalmic_vein,vena_ophthalmica ophthalmologist,eye_doctor opium_addict,opium_taker opportunist,self_seeker
  opposition,opponent,opposite optic_chiasma,optic_chiasm,chiasma_opticum
  optic_nerve,nervus_opticus,second_cranial_nerve,optic_tract optic_radiation,radiatio_optica
  optical_crown,optical_crown_glass optical_disk,optical_disc optical_fiber,glass_fiber,optical_fibre,glass_fibre
  optical_flint,flint_glass optical_pyrometer,pyroscope optician,lens_maker optometrist,oculist orach,orache
  oral_poliovirus_vaccine,trivalent_live_oral_poliomyelitis_vaccine orange_bat,orange_horseshoe_bat
  orange_daisy,orange_fleabane orange_grass,nitweed,pineweed,pine_weed orange_milkwort,yellow_milkwort,candyweed
  orange_peel,orange_rind orange_pekoe,pekoe orange_sneezeweed,owlclaws orange_tortrix,tortrix
  orangutan,orang,orangutang orator,speechmaker,rhetorician,public_speaker,speechifier orbitale,orbital_point
  orchard_grass,cocksfoot,cockspur orchid,orchidaceous_plant orchil,archil,cudbear ordnance,ordnance_store
  oregano,marjoram,pot_marjoram,wild_marjoram oreo,oreo_cookie organ_pipe,pipework organdy,organdie
  organelle,cell_organelle,cell_organ organic,organic_fertilizer,organic_fertiliser organizer,arranger
  oriel,oriel_window oriental_alabaster,onyx_marble oriental_cockroach,oriental_roach,blackbeetle orifice,porta
  originator,conceiver,mastermind orlop_deck,orlop,fourth_deck ormer,sea_ear ornithischian,ornithischian_dinosaur
  ornithologist,bird_watcher ornithopod,ornithopod_dinosaur oroide,oreide orpine,orpin,livelong,live_forever
  orthicon,image_orthicon orthopedist,orthopaedist orthopter,ornithopter orthopterous_insect,orthopteron,orthopteran
  ortolan,ortolan_bunting oryx,pasang osage_orange,bow_wood oscilloscope,cathode_ray_oscilloscope oscine,oscine_bird
  osmiridium,iridosmine osprey,fish_hawk,fish_eagle,sea_eagle ossicle,bonelet,ossiculum osteoblast,bone_forming_cell
  osteologist,osteologer osteopath,osteopathist osteostracan,cephalaspid ostiary,ostiarius
  ostrich_fern,shuttlecock_fern,fiddlehead otic_ganglion,otoganglion otoscope,auriscope,auroscope otter_shrew,potamogale
  otterhound,otter_hound ottoman,pouffe,hassock out_basket,out_tray outboard_motorboat,outboard outcast,castaway,pariah
  outcrop,outcropping,rock_outcrop outerwear,overclothes outfit,getup outflow,outpouring,natural_spring
  outhouse,earth_closet,jakes outsider_art,self_taught_art,vernacular_art,naive_art,primitive_art
  ovarian_artery,arteria_ovarica ovarian_vein,vena_ovarica over_the_counter_drug,over_the_counter_medicine
  overcast,overcasting overcoat,greatcoat,topcoat overgarment,outer_garment overlord,lord overnight_bag,overnight_case
  overpass,flyover overprint,surprint overseer,superintendent ovolo,quarter_round ovum,egg_cell owl,bird_of_night
  owner,proprietor ox_eyed_daisy,marguerite,moon_daisy,white_daisy oxalacetate,oxaloacetate
  oxalacetic_acid,oxaloacetic_acid oxalic_acid,ethanedioic_acid oxalis,sorrel,wood_sorrel
  oxidant,oxidizer,oxidiser,oxidizing_agent oxlip,paigle oxtongue,bristly_oxtongue,bitterweed oxyacid,oxygen_acid
  oxyhemoglobin,oxyhaemoglobin oxytetracycline,hydroxytetracycline,oxytetracycline_hydrochloride oxytocic,oxytocic_drug
  oyster_bed,oyster_bank,oyster_park oyster_fish,oysterfish oyster_mushroom,oyster_fungus,oyster_agaric
  oyster_stuffing,oyster_dressing oystercatcher,oyster_catcher ozone_layer,ozonosphere pacer,pacesetter
  pachycephalosaur,pachycephalosaurus pacifist,pacificist,disarmer pack_animal,sumpter
  package_store,liquor_store,off_licence packing_material,packing,wadding pad,pad_of_paper padauk,padouk
  padding,cushioning paddle_steamer,paddle_wheeler paddlefish,duckbill paddlewheel,paddle_wheel pademelon,paddymelon
  page_printer,page_at_a_time_printer pahautea,mountain_pine paillasse,palliasse
  painted_greenling,convict_fish,convictfish painted_turtle,painted_terrapin,painted_tortoise palanquin,palankeen
  palate,roof_of_the_mouth palatine_artery,arteria_palatina palatine_bone,os_palatinum palatine_vein,vena_palatina
  pale_violet,striped_violet,cream_violet paleencephalon,paleoencephalon,palaeencephalon paleographer,paleographist
  paleontologist,palaeontologist,fossilist palestra,palaestra pall,cerement,winding_sheet,winding_clothes
  palliative,alleviant pallid_bat,cave_bat pallidum,globus_pallidus,paleostriatum palm,palm_tree palm_cat,palm_civet
  palm_nut,palm_kernel palmist,palmister,chiromancer palmitic_acid,hexadecanoic_acid
  palmyra,palmyra_palm,lontar,longar_palm
  palpebra_conjunctiva,conjunctival_layer_of_eyelids,tunica_conjunctiva_palpebrarum pamperer,coddler,mollycoddler
  pan,cooking_pan panacea,nostrum,catholicon,cure_all panatela,panetela,panetella
  pancake,battercake,flannel_cake,flapcake,flapjack,hotcake,hot_cake pancreatic_artery,arteria_pancreatica
  pancreatic_vein,venae_pancreatica panda,giant_panda,panda_bear,coon_bear pandurate_leaf,panduriform_leaf
  pane,pane_of_glass,window_glass paneling,panelling panelist,panellist pangolin,scaly_anteater,anteater
  panorama,cyclorama,diorama panpipe,pandean_pipe,syrinx pant_leg,trouser_leg pantie,panty,scanty,step_in
  panting,trousering pantothenic_acid,pantothen pantry,buttery pants,bloomers pants_suit,pantsuit
  papaia,pawpaw,papaya_tree,melon_tree papaw,papaw_tree paper_birch,paperbark_birch,canoe_birch
  paper_clip,paperclip,gem_clip paper_rush,paper_plant
  paperback,paperback_book,paper_back_book,softback_book,softback,soft_cover_book,soft_cover
  paperboard,poster_board,posterboard papier_mache,paper_mache papoose,pappoose parabolic_reflector,paraboloid_reflector
  parachute,chute parachutist,parachuter,parachute_jumper paraduodenal_smear,duodenal_smear paraffin,paraffin_wax
  parakeet,parrakeet,parroket,paraquet,paroquet,parroquet paraldehyde,ethanal_trimer paralegal,legal_assistant
  parallel_bars,bars parallel_circuit,shunt_circuit parallel_interface,parallel_port paramecium,paramecia
  paramedic,paramedical paranasal_sinus,sinus_paranasales,nasal_sinus paranoid,paranoiac paraphernalia,appurtenance
  parasitic_jaeger,arctic_skua parasympathetic_nervous_system,parasympathetic parathyroid_gland,parathyroid
  parathyroid_hormone,parathormone paraumbilical_vein,vena_paraumbilicalis pardoner,forgiver,excuser
  paregoric,camphorated_tincture_of_opium pari_mutuel_machine,totalizer,totaliser,totalizator,totalisator
  pariah_dog,pye_dog,pie_dog parietal_lobe,parietal_cortex parieto_occipital_sulcus,parieto_occipital_fissure
  paring,shaving park,ballpark parka,windcheater parlor,parlour
  parlor_car,parlour_car,drawing_room_car,palace_car,chair_car parlormaid,parlourmaid parodist,lampooner
  parquet,parquet_floor parquetry,parqueterie parrotfish,polly_fish,pollyfish pars_distilis,pars_anterior
  parsley_haw,parsley_leaved_thorn parsonage,vicarage,rectory part,portion partaker,sharer particle,corpuscle,mote,speck
  particle_accelerator,atom_smasher particulate,particulate_matter partridge_pea,sensitive_pea,wild_sensitive_plant
  partridgeberry,boxberry party_boss,political_boss party_favor,party_favour,favor,favour party_man,party_liner
  parula_warbler,northern_parula parvenu,nouveau_riche,arriviste parvovirus,parvo pasha,pacha pasqueflower,pasque_flower
  pass,mountain_pass pass_receiver,pass_catcher passerby,passer_by,passer passerine,passeriform_bird
  passionflower,passionflower_vine passkey,passe_partout,master_key pastern,fetter_bone pastry,pastry_dough
  pasture,eatage,forage patas,hussar_monkey patchwork,patchwork_quilt patella,kneepan patent_log,screw_log,taffrail_log
  patio,terrace patriot,nationalist patrol_boat,patrol_ship patroness,patronne patty_shell,bouchee pavilion,marquee
  pavior,paviour,paving_machine pavis,pavise pawl,detent,click pawnshop,loan_office pay_phone,pay_station
  payer,remunerator pea_jacket,peacoat pea_pod,peasecod pea_tree,caragana peach_bells,peach_bell,willow_bell
  peachick,pea_chick peachleaf_willow,peach_leaved_willow,almond_leaves_willow peachwood,peach_wood,pernambuco_wood
  peacock,peacock_butterfly peak,eyeshade peanut_oil,groundnut_oil peanut_worm,sipunculid pear_haw,pear_hawthorn
  pearl_diver,pearler pearl_millet,bulrush_millet,cattail_millet pearlfish,pearl_fish pearlwort,pearlweed,pearl_weed
  pearly_everlasting,cottonweed peasant,bucolic peavey,peavy,cant_dog,dog_hook peba,nine_banded_armadillo
  peccary,musk_hog pecker,peter pectoral,pectoral_muscle,pectoralis,musculus_pectoralis,pecs
  pectoral_vein,vena_pectoralis pectoralis_major,musculus_pectoralis_major,greater_pectoral_muscle
  pectoralis_minor,musculus_pectoralis_minor,smaller_pectoral_muscle pedagogue,pedagog
  pedal,treadle,foot_pedal,foot_lever pedal_pusher,toreador_pants pedaler,pedaller pedant,bookworm,scholastic
  peddler,pedlar,packman,hawker pederast,paederast,child_molester pedestal,stand
  pediatrician,baby_doctor,pediatrist,paediatrician pedicab,cycle_rickshaw pedicel,pedicle pedophile,paedophile
  peephole,spyhole,eyehole peer,equal,compeer peg,nog pekan,fisher_cat,black_cat pelagic_bird,oceanic_bird
  pellitory_of_the_wall,wall_pellitory,pellitory peludo,poyou pelvic_fin,ventral_fin pelvis,pelvic_girdle,pelvic_arch
  pemmican,pemican pen_pal,pen_friend penal_institution,penal_facility pencil_box,pencil_case
  pencil_cedar,pencil_cedar_tree pendant,pendent pendant_earring,drop_earring,eardrop peneplain,peneplane
  penicillinase,beta_lactamase penis,phallus pennant,pennon,streamer,waft pennoncel,penoncel,pennoncelle
  pennywhistle,tin_whistle penpusher,pencil_pusher pensioner,pensionary pentail,pen_tail,pen_tailed_tree_shrew
  pentobarbital_sodium,pentobarbital,yellow_jacket pentylenetetrazol,pentamethylenetetrazol
  penuche,penoche,panoche,panocha peon,navvy peony,paeony peplos,peplus pepper,peppercorn pepper_mill,pepper_grinder
  pepper_shaker,pepper_box pepper_tree,molle pepperwood,sassafras_laurel perceiver,percipient,observer,beholder
  percoid_fish,percoid,percoidean percussion_instrument,percussive_instrument peregrine,peregrine_falcon
  perforating_vein,vena_perforantis performer,performing_artist perianth,floral_envelope,perigone,perigonium
  periarterial_plexus,plexus_periarterialis pericardial_cavity,pericardial_space pericardial_vein,vena_pericardiaca
  pericarp,seed_vessel periclase,magnesia,magnesium_oxide perineal_artery,arteria_perinealis
  peripheral,computer_peripheral,peripheral_device peripheral_nervous_system,systema_nervosum_periphericum
  perishable,spoilable peritoneal_cavity,greater_peritoneal_sac periwig,peruke perjurer,false_witness
  permanent_magnet,static_magnet permanent_press,durable_press permanent_tooth,adult_tooth permanent_wave,permanent,perm
  peroneal_vein,fibular_vein,vena_peroneus peroxide_blond,peroxide_blonde perpetrator,culprit persimmon,persimmon_tree
  person_of_color,person_of_colour personal_computer,microcomputer
  personal_digital_assistant,personal_organizer,personal_organiser perspiration,sweat,sudor
  pervert,deviant,deviate,degenerate pessary,contraceptive_diaphragm pet_sitter,critter_sitter petal,flower_petal
  petfood,pet_food petiole,leafstalk petit_juror,petty_juror petit_point,tent_stitch
  petite_marmite,minestrone,vegetable_soup petitioner,suppliant,requester petrol_bomb,gasoline_bomb
  petrolatum,petroleum_jelly,mineral_jelly petroleum,crude_oil,crude,rock_oil,fossil_oil
  petroleum_geologist,oil_geologist petter,fondler petticoat,half_slip,underskirt petty_morel,life_of_man
  pew,church_bench pewee,wood_pewee pfannkuchen,german_pancake phagocyte,scavenger_cell phalanger,opossum
  phantom_orchid,snow_orchid pharmaceutical,pharmaceutic pharmacist,druggist,apothecary,pill_pusher,pill_roller
  pharmacologist,pharmaceutical_chemist pharyngeal_tonsil,adenoid,third_tonsil,tonsilla_pharyngealis,tonsilla_adenoidea
  pharyngeal_vein,vena_pharyngeus phasmid,phasmid_insect pheasant_coucal,pheasant_cuckoo
  phencyclidine,phencyclidine_hydrochloride,angel_dust phenolic_plastic,phenolic_urea phenolic_resin,phenolic,phenoplast
  phenothiazine,thiodiphenylamine philanthropist,altruist philatelist,stamp_collector philhellene,philhellenist
  philistine,anti_intellectual,lowbrow philologist,philologue philosophizer,philosophiser
  philter,philtre,love_potion,love_philter,love_philtre phlegm,sputum phoebe,phoebe_bird phone,earpiece
  phone_line,telephone_circuit,subscriber_line phonograph_album,record_album
  phonograph_record,phonograph_recording,record,disc phosphate,orthophosphate,inorganic_phosphate
  phosphocreatine,creatine_phosphate,creatine_phosphoric_acid phosphoric_acid,orthophosphoric_acid photo,exposure,pic
  photoelectric_cell,photoconductive_cell,photocell,electric_eye,magic_eye
  photoflash,flash_lamp,flashgun,flashbulb,flash_bulb photographer,lensman photographic_paper,photographic_material
  photogravure,heliogravure photometrist,photometrician phototrophic_bacteria,phototropic_bacteria
  phragmocone,phragmacone phrenic_nerve,nervus_phrenicus phrenic_vein,vena_phrenica phrenologist,craniologist
  phylloquinone,phytonadione physical_pendulum,compound_pendulum physical_therapist,physiotherapist
  physics_lab,physics_laboratory phytohormone,plant_hormone,growth_regulator pianist,piano_player
  piano,pianoforte,forte_piano piano_keyboard,fingerboard,clavier piassava_palm,pissaba_palm,bahia_coquilla
  pichiciago,pichiciego,fairy_armadillo,chlamyphore pickaback_plant,piggyback_plant,youth_on_age
  pickaninny,piccaninny,picaninny pickaxe,pickax picker,chooser pickerelweed,pickerel_weed,wampee picket_fence,paling
  pickpocket,cutpurse pickup,pickup_truck picnic_ham,picnic_shoulder picnicker,picknicker picture,image,icon,ikon
  pie_crust,pie_shell pie_plant,garden_rhubarb piece_of_cloth,piece_of_material pieplant,rhubarb pier_glass,pier_mirror
  pierid,pierid_butterfly pigeon_berry,garget,scoke pigeon_hawk,merlin
  pigeon_pea,pigeon_pea_plant,cajan_pea,catjang_pea,red_gram,dhal,dahl pigfish,giant_pigfish piggery,pig_farm
  piggy_bank,penny_bank piglet,piggy,shoat,shote pignut,pignut_hickory,brown_hickory pika,mouse_hare
  pilaf,pilaff,pilau,pilaw pillow_lace,bobbin_lace pillowcase,pillow_slip pilot,airplane_pilot pilot_burner,pilot_light
  pilot_lamp,indicator_lamp pilot_whale,black_whale,common_blackfish pilothouse,wheelhouse
  pimp,procurer,panderer,pander,pandar,fancy_man pin_tailed_sandgrouse,pin_tailed_grouse pinafore,pinny
  pinball_machine,pin_table pincer,pair_of_pincers,pair_of_tweezers pine,pine_tree,true_pine
  pine_barren_sandwort,longroot pine_nut,pignolia,pinon_nut pine_siskin,pine_finch pine_vole,pine_mouse
  pineal_gland,pineal_body,epiphysis_cerebri pineapple,ananas pineapple_weed,rayless_chamomile pinesap,false_beachdrops
  pinfish,squirrelfish pink,garden_pink pink_and_white_everlasting,pink_paper_daisy pink_shower,pink_shower_tree
  pinna,pinnule pinniped_mammal,pinniped,pinnatiped pinon,pinyon pintail,pin_tailed_duck pinworm,threadworm
  pion,pi_meson pioneer,innovator,groundbreaker pip_squeak,squirt,small_fry
  pipal,pipal_tree,pipul,peepul,sacred_fig,bo_tree pipe,tobacco_pipe pipe_vise,pipe_clamp pipe_wrench,tube_wrench
  pipefitting,pipe_fitting piper,bagpiper piperin,piperine piperocaine,piperocaine_hydrochloride pipette,pipet
  piping_crow,piping_crow_shrike pipistrelle,pipistrel pipit,titlark pirana,caribe
  pirate,plagiarist,plagiarizer,plagiariser,literary_pirate pirogi,piroshki,pirozhki pisanosaur,pisanosaurus
  pisiform,pisiform_bone,os_pisiforme pisser,urinator pistachio,pistachio_tree pistia,water_lettuce,water_cabbage
  pistol,handgun,side_arm,shooting_iron pit,cavity pit_of_the_stomach,epigastric_fossa pita,pocket_bread
  pitahaya_cactus,pitahaya pitch,tar pitcher,hurler pith_hat,pith_helmet,sun_helmet,topee,topi
  pituitary,pituitary_gland,pituitary_body,hypophysis pituitary_dwarf,hypophysial_dwarf
  pivot_joint,rotary_joint,rotatory_joint,articulatio_trochoidea pixel,pel,picture_element pizza,pizza_pie
  pizzeria,pizza_shop,pizza_parlor place_kicker,placekicker place_of_business,business_establishment
  place_of_worship,house_of_prayer,house_of_worship placeman,placeseeker
  placental,placental_mammal,eutherian,eutherian_mammal plagioclase,oligoclase plain,champaign plain_weave,taffeta_weave
  plaintiff,complainant plan,architectural_plan planarian,planaria planchet,coin_blank plane_tree,platan
  planer,planing_machine planet,major_planet planetary_gear,epicyclic_gear,planet_wheel,planet_gear
  planner,contriver,deviser plant,works,industrial_plant plant_fiber,plant_fibre plant_hopper,planthopper
  plant_material,plant_substance plant_part,plant_structure plant_process,enation plant_toxin,phytotoxin
  plantain_lily,day_lily plantigrade_mammal,plantigrade plasma,blood_plasma plasma_cell,plasmacyte plasmin,fibrinolysin
  plasminogen_activator,urokinase plaster_cast,plaster_bandage plasterboard,gypsum_board plastic_explosive,plastique
  plasticizer,plasticiser plate_glass,sheet_glass platelayer,tracklayer platelet,blood_platelet,thrombocyte
  plating,metal_plating platinum_blond,platinum_blonde platypus,duckbilled_platypus,duck_billed_platypus
  platyrrhine,platyrrhinian playbox,play_box playboy,man_about_town playgoer,theatergoer,theatregoer
  playground_slide,sliding_board playhouse,wendy_house playmate,playfellow
  plaza,shopping_mall,shopping_center,shopping_centre plebeian,pleb plectognath,plectognath_fish plectrum,plectron
  plesiosaur,plesiosaurus pleurocarp,pleurocarpous_moss pleximeter,plessimeter plexor,plessor,percussor plexus,rete
  pliers,pair_of_pliers,plyers plinth,footstall plow,plough plow_horse,plough_horse plowboy,ploughboy
  plowman,ploughman,plower plowshare,ploughshare,share plowwright,ploughwright plug,stopple plumb_bob,plumb,plummet
  plumb_line,perpendicular plumber,pipe_fitter plumbing,plumbing_system plumcot,plumcot_tree plume_poppy,bocconia
  plume_thistle,plumed_thistle plumed_tussock,toe_toe,toetoe plunderer,pillager,looter,despoiler,raider,freebooter
  plutonium_trigger,plutonium_pit plywood,plyboard pneumatic_caisson,cofferdam pneumatic_tire,pneumatic_tyre
  poached_egg,dropped_egg pocket_book,pocket_edition pocket_gopher,pouched_rat pocketcomb,pocket_comb
  pocketed_bat,pocketed_freetail_bat pocketknife,pocket_knife podium,dais,pulpit,rostrum,ambo
  podzol,podzol_soil,podsol,podsol_soil,podsolic_soil pogge,armed_bullhead poikilotherm,ectotherm
  poinsettia,lobster_plant point_lace,needlepoint poison,toxicant,poisonous_substance
  poison_ash,poison_dogwood,poison_sumac poison_bush,poison_pea,gastrolobium poison_hemlock,poison_parsley,winter_fern
  poison_ivy,markweed,poison_mercury,poison_oak poison_milkweed,horsetail_milkweed poker,stove_poker,fire_hook
  poker_alumroot,poker_heuchera polar_bear,ice_bear polarimeter,polariscope pole_star,polar_star,polestar poleax,poleaxe
  polecat,wood_pussy polemicist,polemist,polemic police_captain,police_chief
  police_station,police_headquarters,station_house police_van,police_wagon,paddy_wagon,patrol_wagon
  policeman_bird,black_necked_stork,jabiru policewoman,police_matron politico,pol,political_leader pollack,pollock
  pollster,poll_taker,headcounter polluter,defiler polo_mallet,polo_stick polo_shirt,sport_shirt
  poltroon,craven,recreant polyamide,polymeric_amide polybutylene,polybutene
  polychaete,polychete,polychaete_worm,polychete_worm polyethylene,polythene polyfoam,polyurethane_foam
  polyoma,polyoma_virus polypore,pore_fungus,pore_mushroom polypropylene,polypropene polysaccharide,polyose
  polyurethane,polyurethan pomade,pomatum pome,false_fruit pomelo,pomelo_tree,pummelo,shaddock pommel_horse,side_horse
  pommy,pom pompon,pom_pom pond_apple,pond_apple_tree pond_cypress,bald_cypress
  ponderosa,ponderosa_pine,western_yellow_pine,bull_pine poniard,bodkin pontoon_bridge,bateau_bridge,floating_bridge
  pony_cart,ponycart,donkey_cart,tub_cart poodle,poodle_dog pool_table,billiard_table,snooker_table
  poor_box,alms_box,mite_box poor_person,have_not pop_bottle,soda_bottle pope,pontiff popliteal_artery,arteria_poplitea
  popliteal_vein,vena_poplitea poppet,poppet_valve popularizer,populariser porcupine_ball,porcupines
  porcupinefish,porcupine_fish poriferan,parazoan pork,porc pork_roast,roast_pork porkfish,pork_fish porkpie,porkpie_hat
  pornographer,porn_merchant porphyry,porphyritic_rock portable_circular_saw,portable_saw
  portal_vein,hepatic_portal_vein,vena_portae porterhouse,porterhouse_steak portia_tree,bendy_tree,seaside_mahoe
  portraitist,portrait_painter,portrayer,limner portwatcher,port_watcher poseur,poser
  positive_magnetic_pole,north_seeking_pole positivist,rationalist positron,antielectron possum_haw,winterberry
  post_oak,box_white_oak,brash_oak,iron_oak postal_clerk,mail_clerk
  posterior_pituitary,posterior_pituitary_gland,neurohypophysis,pars_nervosa
  posterior_serratus_muscle,serratus_posterior,musculus_serratus_posterior
  posterior_temporal_artery,arteria_temporalis_posterior
  posterior_vein_of_the_left_ventricle,vena_posterior_ventriculi_sinistri posthole,post_hole
  posthole_digger,post_hole_digger posthouse,post_house postilion,postillion pot_liquor,pot_likker
  potash,caustic_potash,potassium_hydroxide potassium_alum,potash_alum
  potassium_bicarbonate,potassium_acid_carbonate,potassium_hydrogen_carbonate
  potassium_chloride,potassium_muriate,potash_muriate potassium_ferrocyanide,yellow_prussiate_of_potash
  potassium_nitrate,saltpeter,saltpetre,niter,nitre potassium_permanganate,permanganate_of_potash potato,murphy,tater
  potato_bug,potato_beetle potato_moth,potato_tuber_moth,splitworm potato_pancake,latke
  potato_skin,potato_peel,potato_peelings potato_vine,giant_potato_creeper potboy,potman
  potential_divider,voltage_divider pothole,chuckhole potholer,spelunker,speleologist,spelaeologist
  potter,ceramicist,ceramist pottery,clayware potty_seat,potty_chair pouched_mole,marsupial_mole
  pouched_mouse,marsupial_mouse,marsupial_rat poultice,cataplasm poultry,domestic_fowl,fowl poultryman,poulterer
  pound,dog_pound powder,pulverization,pulverisation powder_horn,powder_flask powder_store,powder_magazine
  powdered_milk,dry_milk,dried_milk,milk_powder powdered_mustard,dry_mustard power,force power_broker,powerbroker
  power_line,power_cable power_mower,motor_mower power_saw,sawing_machine power_station,power_plant
  power_steering,power_assisted_steering power_system,power_grid,grid power_worker,power_station_worker
  practitioner,practician praetor,pretor praetorium,pretorium prairie_chicken,prairie_grouse,prairie_fowl
  prairie_cordgrass,freshwater_cordgrass,slough_grass prairie_crab,western_crab_apple prairie_dog,prairie_marmot
  prairie_gentian,tulip_gentian prairie_gourd_vine,wild_pumpkin,buffalo_gourd,calabazilla
  prairie_mallow,red_false_mallow prairie_mimosa,prickle_weed prairie_orchid,prairie_white_fringed_orchis
  prairie_rattlesnake,prairie_rattler prairie_smoke,purple_avens prairie_wake_robin,prairie_trillium
  prankster,cut_up,trickster,tricker,hoaxer,practical_joker pratincole,glareole prayer_rug,prayer_mat
  prayer_shawl,tallith,tallis praying_mantis,praying_mantid preacher,preacher_man,sermonizer,sermoniser preceptor,don
  precipitator,electrostatic_precipitator preemptor,pre_emptor prefrontal_lobe,prefrontal_cortex
  premature_baby,preterm_baby,premature_infant,preterm_infant,preemie,premie premolar,bicuspid prepuce,foreskin
  prepyloric_vein,vena_pylorica preschooler,kindergartner,kindergartener
  prescription_drug,prescription,prescription_medicine,ethical_drug press,printing_press
  press_agent,publicity_man,public_relations_man press_of_sail,press_of_canvas pressure_gauge,pressure_gage
  preteen,preteenager preventive,preventative,prophylactic prickly_lettuce,horse_thistle
  prickly_pear,prickly_pear_cactus prickly_poppy,argemone,white_thistle
  pride_of_barbados,paradise_flower,flamboyant_tree primary,primary_feather,primary_quill primary_coil,primary_winding
  primary_tooth,deciduous_tooth,baby_tooth,milk_tooth primitive,primitive_person
  primordial_dwarf,hypoplastic_dwarf,true_dwarf,normal_dwarf primordium,anlage primrose,primula
  princess_feather,kiss_me_over_the_garden_gate principal,school_principal,head_teacher print_shop,printing_shop
  printer,printing_machine printmaker,graphic_artist prism,optical_prism prison,prison_house
  prison_camp,internment_camp,prisoner_of_war_camp prison_guard,jailer,jailor,gaoler,turnkey prisoner,captive
  private,buck_private,common_soldier private_detective,private_eye,private_investigator,shamus,sherlock
  prize_winner,lottery_winner proaccelerin,prothrombin_accelerator,accelerator_factor probationer,student_nurse
  probiotic,probiotic_bacterium,probiotic_microflora,probiotic_flora problem_solver,solver,convergent_thinker
  proboscidean,proboscidian procaine_hydrochloride,novocaine process,outgrowth process_cheese,processed_cheese
  proconvertin,cothromboplastin,stable_factor procrastinator,postponer,cunctator prod,goad prodigal,squanderer
  produce,green_goods,green_groceries,garden_truck producer_gas,air_gas
  product_line,line_of_products,line_of_merchandise,business_line,line_of_business production_line,assembly_line
  proenzyme,zymogen professional,professional_person professor,prof progenitor,primogenitor progestin,progestogen
  programmer,computer_programmer,coder,software_engineer prokaryote,procaryote prolactin,lactogenic_hormone,luteotropin
  proletarian,prole promenade,mall promiser,promisor promontory,headland,foreland promoter,plugger
  pronghorn,prongbuck,pronghorn_antelope propanal,propionaldehyde propanol,propyl_alcohol propellant,propellent
  propellant_explosive,impulse_explosive propeller,propellor propenal,acrolein propenoate,acrylate
  propenoic_acid,acrylic_acid propenonitrile,acrylonitrile,vinyl_cyanide property_man,propman,property_master
  prophet,prophesier,vaticinator propionic_acid,propanoic_acid propjet,turboprop,turbo_propeller_plane
  proportional_counter_tube,proportional_counter propoxyphene,propoxyphene_hydrochloride proprionamide,propanamide
  propyl,propyl_group,propyl_radical propylene,propene propylene_glycol,propanediol proscenium,forestage
  prosecutor,public_prosecutor,prosecuting_officer,prosecuting_attorney prostate_gland,prostate
  prosthesis,prosthetic_device prosthion,prostheon,alveolar_point
  prostitute,whore,harlot,bawd,cyprian,fancy_woman,sporting_lady,lady_of_pleasure,woman_of_the_street
  protactinium,protoactinium protease,peptidase,proteinase,proteolytic_enzyme
  protective_covering,protective_cover,protection proteosome_vaccine,proteosome protist,protistan
  protoplasm,living_substance protozoan,protozoon proturan,telsontail proxy,placeholder,procurator
  pruner,pruning_hook,lopper psalterium,omasum,third_stomach pseudopod,pseudopodium psilocybin,psilocin
  psittacosaur,psittacosaurus psychiatrist,head_shrinker,shrink
  psychoactive_drug,mind_altering_drug,consciousness_altering_drug,psychoactive_substance
  psychotherapist,clinical_psychologist psychotic,psychotic_person,psycho pteridophyte,nonflowering_plant
  pterosaur,flying_reptile ptomaine,ptomain pubes,pubic_region,loins pubic_hair,crotch_hair pubis,pubic_bone,os_pubis
  public_house,pub,pothouse,gin_mill,taphouse publican,tavern_keeper publicist,publicizer,publiciser puck,hockey_puck
  pudding_stone,conglomerate puddingwife,pudding_wife pudendal_artery,arteria_pudenda
  pudendal_cleft,urogenital_cleft,rima_pudendi,rima_vulvae,pudendal_cleavage,pudendal_slit,vulvar_slit
  pudendal_vein,venae_pudendum puff_batter,pouf_paste,pate_a_choux puff_paste,pate_feuillete puffball,true_puffball
  pufferfish,blowfish,sea_squab,puffer pug,pug_dog pulasan,pulassan,pulasan_tree pull_in,pull_up
  pull_off,rest_area,rest_stop,layby,lay_by pullback,tieback pulley,pulley_block pulmonary_artery,arteria_pulmonalis
  pulmonary_plexis,plexus_pulmonalis pulmonary_trunk,truncus_pulmonalis pulmonary_vein,vena_pulmonalis pulp,mush
  pumice,pumice_stone pump_action,slide_action pump_house,pumping_station pumpkin_vine,autumn_pumpkin
  punch_bag,punching_ball,punchball punched_card,punch_card pungapung,telingo_potato,elephant_yam
  punkie,punky,punkey,no_see_um,biting_midge pup_tent,shelter_tent pupillary_sphincter,musculus_sphincter_pupillae
  puppet_ruler,puppet_leader purebred,pureblood purgative,cathartic,physic,aperient purloo,chicken_purloo
  purple_apricot,black_apricot purple_boneset,trumpet_weed,marsh_milkweed purple_chinese_houses,innocense
  purple_clematis,mountain_clematis purple_fringed_orchid,purple_fringed_orchis
  purple_fringeless_orchid,purple_fringeless_orchis purple_locoweed,purple_loco purple_loosestrife,spiked_loosestrife
  purple_onion,red_onion purple_sage,chaparral_sage purple_trillium,birthroot purple_velvet_plant,royal_velvet_plant
  purple_willow,red_willow,basket_willow,purple_osier pursued,chased pus,purulence,suppuration,sanies,festering
  push_button,push push_down_storage,push_down_store puss,pussy,snatch pussy_paw,pussy_paws putterer,potterer
  puttyroot,adam_and_eve pygmy,pigmy pygmy_chimpanzee,bonobo pyloric_sphincter,pyloric_valve,musculus_sphincter_pylori
  pyloric_vein,right_gastric_vein,vena_gastrica_dextra pyracanth,fire_thorn,firethorn pyralid,pyralid_moth
  pyramidal_tract,pyramidal_motor_system,corticospinal_tract pyridoxine,pyridoxal,pyridoxamine,adermin
  pyriform_area,piriform_area,pyriform_lobe,piriform_lobe pyrite,iron_pyrite pyrogallol,pyrogallic_acid
  pyroligneous_acid,wood_vinegar pyromorphite,green_lead_ore pyroxylin,pyroxyline pyrrhotite,pyrrhotine,magnetic_pyrites
  pyx,pix,pyx_chest,pix_chest pyxie,pixy quadraphony,quadraphonic_system,quadriphonic_system
  quadriceps,quadriceps_femoris,musculus_quadriceps_femoris quahaug,quahog,hard_shell_clam,round_clam
  quail_bush,quail_brush quaker,trembler quandong,quandang,quandong_tree quantong,native_peach quarreler,quarreller
  quarryman,quarrier quarterback,signal_caller,field_general quartz_battery,quartz_mill
  quartz_glass,quartz,vitreous_silica,lechatelierite quasar,quasi_stellar_radio_source
  queen,queen_regnant,female_monarch queen_triggerfish,oldwench,oldwife question_master,quizmaster quetzal,quetzal_bird
  quibbler,caviller,caviler quickener,invigorator,enlivener quill,quill_pen
  quinacrine,quinacrine_hydrochloride,mepacrine quince,quince_bush quinone,benzoquinone quirk_bead,bead_and_quirk
  quirk_molding,quirk_moulding quoin,coign,coigne rabato,rebato rabbet,rebate rabbit_brush,rabbit_bush
  rabbit_burrow,rabbit_hole rabbit_eared_bandicoot,rabbit_bandicoot,bilby
  rabbiteye_blueberry,rabbit_eye_blueberry,rabbiteye
  rabbitweed,rabbit_weed,snakeweed,broom_snakeweed,broom_snakeroot,turpentine_weed raccoon,racoon race_car,racing_car
  race_driver,automobile_driver racehorse,race_horse,bangtail racerunner,race_runner,six_lined_racerunner
  racetrack,racecourse raceway,race racing_skiff,single_shell racist,racialist rack_of_lamb,crown_roast
  radar,microwave_radar,radio_detection_and_ranging,radiolocation radial,radial_tire,radial_ply_tire
  radial_artery,arteria_radialis radial_nerve,nervus_radialis,musculospiral_nerve radial_vein,vena_radialis
  radio,radio_receiver,receiving_set,radio_set,wireless radio_antenna,radio_aerial radio_beacon,beacon
  radio_phonograph,radio_gramophone radio_telescope,radio_reflector radiogram,radiograph,shadowgraph,skiagraph,skiagram
  radiologist,radiotherapist radiophotograph,radiophoto
  radiotelegraph,radiotelegraphy,wireless_telegraph,wireless_telegraphy radiotelephone,radiophone,wireless_telephone
  radome,radar_dome raffia,raphia rafter,balk,baulk raftsman,raftman rag,shred,tag,tag_end,tatter
  ragamuffin,tatterdemalion ragged_orchid,ragged_orchis,ragged_fringed_orchid,green_fringed_orchis
  ragwort,tansy_ragwort,ragweed,benweed railcar,railway_car,railroad_car railing,rail
  railroad,railway,railroad_line,railway_line,railway_system railroad_tie,crosstie railroad_vine,beach_morning_glory
  railway_yard,railyard rain,rainwater rain_gauge,rain_gage,pluviometer,udometer
  rain_tree,saman,monkeypod,monkey_pod,zaman,zamang rainbow_seaperch,rainbow_perch raja,rajah rakehell,profligate,roue
  ram,tup rambutan,rambotan,rambutan_tree ramie,ramee ramjet,ramjet_engine,atherodyde,athodyd,flying_drainpipe
  rampart,bulwark rampion,rampion_bellflower ranch,spread,cattle_ranch,cattle_farm random_access_memory,random_memory
  range,mountain_range,range_of_mountains,mountain_chain,chain_of_mountains range_pole,ranging_pole,flagpole
  rangefinder,range_finder rangpur,rangpur_lime,lemanderin rani,ranee rape,colza rape_oil,rapeseed_oil,colza_oil
  raper,rapist raphe,rhaphe rapid_transit,mass_rapid_transit rare_bird,rara_avis
  rare_earth,rare_earth_element,lanthanoid,lanthanide,lanthanon rasp,wood_file rat_catcher,disinfestation_officer
  rat_cheese,store_cheese ratafia,ratafee ratchet,rachet,ratch ratel,honey_badger ratite,ratite_bird,flightless_bird
  ratline,ratlin rattail,rattail_fish rattlesnake,rattler rattlesnake_master,button_snakeroot
  rattlesnake_plantain,helleborine raveling,ravelling ravigote,ravigotte ravioli,cappelletti raw_vegetable,rabbit_food
  ray_flower,ray_floret razor_clam,jackknife_clam,knife_handle razorback,razorback_hog,razorbacked_hog
  razorbill,razor_billed_auk reaction_propulsion_engine,reaction_engine
  reactionary,ultraconservative,extreme_right_winger read_only_memory,read_only_storage,fixed_storage readout,read_out
  real_estate_broker,real_estate_agent,estate_agent,land_agent,house_agent reamer,juice_reamer reasoner,ratiocinator
  rebutter,disprover,refuter,confuter receiver,receiving_system recessive_allele,recessive recidivist,habitual_criminal
  reckoner,figurer,estimator recliner,reclining_chair recluse,solitudinarian,troglodyte reconnaissance_vehicle,scout_car
  record_breaker,record_holder record_changer,auto_changer record_player,phonograph record_sleeve,record_cover
  recorder,recording_equipment,recording_machine recoverer,saver recreation_room,rec_room
  recreational_facility,recreation_facility recruit,military_recruit rectal_artery,arteria_rectalis red,bolshie,bolshy
  red_amaranth,purple_amaranth red_ash,downy_ash red_backed_mouse,redback_vole red_backed_sandpiper,dunlin
  red_baneberry,snakeberry red_bellied_terrapin,red_bellied_turtle,redbelly red_blood_cell,erythrocyte
  red_brass,guinea_gold red_bryony,wild_hop red_clover,purple_clover red_currant,garden_current
  red_dogwood,blood_twig,pedwood red_drum,channel_bass red_dwarf,red_dwarf_star red_giant,red_giant_star
  red_grouse,moorfowl,moorbird,moor_bird,moorgame red_herring,smoked_herring red_lead,minium red_maids,redmaids
  red_maple,scarlet_maple,swamp_maple red_marrow,red_bone_marrow red_morning_glory,star_ipomoea
  red_osier,red_osier_dogwood,redbrush red_salmon,sockeye,sockeye_salmon red_sanders,red_sanderswood,red_saunders
  red_shrubby_penstemon,redwood_penstemon red_silk_cotton_tree,simal red_spider,red_spider_mite
  red_spruce,eastern_spruce,yellow_spruce red_trillium,toadshade,sessile_trillium red_winged_blackbird,redwing
  red_wolf,maned_wolf redact,redactor,reviser,rewriter,rewrite_man redberry,red_berry redbird_cactus,redbird_flower
  redcoat,lobsterback redfin_pickerel,barred_pickerel redfish,rosefish,ocean_perch redheader,red_header,carrottop
  redhorse,redhorse_sucker redstem_storksbill,alfilaria,alfileria,filaree,filaria,clocks,pin_grass,pin_clover
  redtail,red_tailed_hawk reducing_agent,reductant reducing_diet,obesity_diet reed_canary_grass,ribbon_grass
  reed_rhapis,slender_lady_palm reef_knot,flat_knot refinisher,renovator,restorer reflection,reflexion
  reformatory,reform_school,training_school reformist,crusader,social_reformer,meliorist refried_beans,frijoles_refritos
  refrigerator,icebox refuge,asylum refuse,food_waste,scraps regular,habitue regulatory_gene,regulator_gene
  regur,regur_soil rein_orchid,rein_orchis reindeer_moss,reindeer_lichen,arctic_moss reinforced_concrete,ferroconcrete
  relay,electrical_relay releasing_factor,releasing_hormone relievo,rilievo,embossment,sculptural_relief
  religious_residence,cloister remainder,remnant,oddment remake,remaking remedy,curative,cure,therapeutic
  remora,suckerfish,sucking_fish remote_terminal,link_attached_terminal,remote_station,link_attached_station
  renal_artery,arteria_renalis renal_vein,vena_renalis rennin,chymosin repair_shop,fix_it_shop
  repairman,maintenance_man,service_man repellent,repellant replica,replication,reproduction reporter,newsman,newsperson
  repressor,represser reprobate,miscreant reproductive_cell,germ_cell,sex_cell reproductive_organ,sex_organ
  reproductive_system,genital_system reptile,reptilian rerebrace,upper_cannon research_center,research_facility
  research_director,director_of_research researcher,research_worker,investigator reserve,second_stringer
  reservoir,artificial_lake,man_made_lake resident,occupant,occupier residual_oil,resid residual_soil,residual_clay
  resin,rosin resistance_thermometer,platinum_thermometer resistor,resistance
  resonator,cavity_resonator,resonating_chamber resort_hotel,spa respirator,inhalator
  respiratory_system,systema_respiratorium resplendent_quetzel,resplendent_trogon responder,answerer
  restaurant,eating_house,eating_place,eatery restaurateur,restauranter restharrow,rest_harrow restraint,constraint
  restriction_endonuclease,restriction_nuclease,restriction_enzyme
  restroom,public_toilet,comfort_station,public_convenience,convenience,public_lavatory,toilet_facility,wash_room
  retailer,retail_merchant retardant,retardent,retardation retem,raetam,juniper_bush,juniper reticle,graticule
  retinene,retinal retiree,retired_person retread,recap
  retromandibular_vein,vena_retromandibularis,posterior_facial_vein return_key,return reveler,reveller,merrymaker
  revers,revere reverse,reverse_gear revetement,stone_facing revolutionist,revolutionary,subversive,subverter
  revolver,six_gun,six_shooter rex_begonia,king_begonia,painted_leaf_begonia,beefsteak_geranium rhea,nandu
  rheostat,variable_resistor rhesus,rhesus_monkey rhinencephalon,olfactory_brain rhizome,rootstock,rootstalk
  rhizopod,rhizopodan rhomboid,rhomboid_muscle rhomboid_minor_muscle,lesser_rhomboid_muscle,musculus_rhomboideus_minor
  rhomboideus_major_muscle,greater_rhomboid_muscle,musculus_rhomboideus_major
  rhymer,rhymester,versifier,poetizer,poetiser rib_roast,standing_rib_roast riband,ribband ribbon_fern,spider_fern
  ribbon_tree,ribbonwood ribbon_worm,nemertean,nemertine,proboscis_worm riboflavin,lactoflavin,ovoflavin,hepatoflavin
  ribonuclease,ribonucleinase rice_weevil,black_weevil ricegrass,rice_grass rich_person,wealthy_person,have
  ricin,ricin_toxin rickrack,ricrac ridgeling,ridgling,ridgel,ridgil ridgepole,rooftree riding_crop,hunting_crop
  right_atrium,right_atrium_of_the_heart,atrium_dextrum right_field,rightfield,right
  right_gastric_artery,ateria_gastrica_dextra right_hand_man,chief_assistant right_hander,righthander
  right_hemisphere,right_brain righteye_flounder,righteyed_flounder rightist,right_winger
  rijsttaffel,rijstaffel,rijstafel rima_glottidis,rima_vocalis,true_glottis,glottis_vera
  rima_vestibuli,rima_respiratoria,false_glottis,glottis_spuria rimu,imou_pine,red_pine ring_finger,annualry
  ring_ouzel,ring_blackbird,ring_thrush ringhals,rinkhals,spitting_snake ringneck_snake,ring_necked_snake
  ringside,ringside_seat ringworm_bush,ringworm_shrub,ringworm_cassia rink,skating_rink ripsaw,splitsaw
  riser_pipe,riser_pipeline,riser_main rival,challenger,competitor,contender river_birch,red_birch
  river_limpet,freshwater_limpet river_red_gum,river_gum riverbank,riverside riverbed,river_bottom
  rivulet,rill,run,runnel,streamlet roach_clip,roach_holder road,route road_hog,roadhog roadblock,barricade
  roadrunner,chaparral_cock roadster,runabout,two_seater roarer,bawler,bellower,screecher,shouter,yeller
  robber_fly,bee_killer robin,redbreast,robin_redbreast rock_bit,roller_bit rock_climber,cragsman
  rock_crystal,transparent_quartz rock_dove,rock_pigeon rock_garden,rockery rock_hopper,crested_penguin
  rock_hyrax,rock_rabbit rock_penstemon,cliff_penstemon rock_python,rock_snake rock_sea_bass,rock_bass
  rock_spikemoss,dwarf_lycopod rock_wallaby,rock_kangaroo rocker_arm,valve_rocker
  rocket_fuel,rocket_propellant,rocket_propellent rocking_horse,hobby,hobbyhorse rockrose,rock_rose rod_cell,retinal_rod
  rodent,gnawer roe,hard_roe rogue,rascal,rapscallion,varlet roll_of_tobacco,smoke
  roller_coaster,big_dipper,chute_the_chute roofing_paper,tar_paper roommate,roomie,roomy rootage,root_system
  ropemaker,rope_maker ropewalk,rope_yard ropewalker,ropedancer rophy,roofy,forget_me_drug
  roquette,garden_rocket,rocket_salad,arugula rosary,prayer_beads rose,rosebush rose_apple,rose_apple_tree,jambosa
  rose_bed,bed_of_roses rose_chafer,rose_beetle rose_chestnut,ironwood,ironwood_tree
  rose_colored_starling,rose_colored_pastor rose_geranium,sweet_scented_geranium rose_hip,rosehip
  rose_mallow,swamp_mallow,common_rose_mallow,swamp_rose_mallow rose_moss,sun_plant
  rose_periwinkle,red_periwinkle,cayenne_jasmine rose_root,midsummer_men rosebud_cherry,winter_flowering_cherry
  roselle,rozelle,red_sorrel rotary_actuator,positioner rotor,rotor_coil rotor_blade,rotary_wing rotor_head,rotor_shaft
  rottenstone,tripoli rotter,dirty_dog,skunk,bum,puke,lowlife,scum_bag,so_and_so,git rough_legged_hawk,roughleg
  roulette,toothed_wheel round_ligament_of_the_uterus,ligamentum_teres_uteri round_scad,cigarfish,quiaquia
  rover,wanderer,roamer row_house,town_house rowan,rowan_tree royal_fern,royal_osmund,ditch_fern
  royal_poinciana,flamboyant,peacock_flower rubber,natural_rubber,gum_elastic,caoutchouc
  rubber_band,elastic_band,elastic rubber_boa,tow_headed_snake rubber_boot,gum_boot
  ruby_crowned_kinglet,ruby_crowned_wren ruby_wood,red_sandalwood rudderpost,rudderstock ruddle,reddle,raddle
  rug,carpeting rugulah,rugelach,ruggelach ruiner,uprooter ruler,swayer rumen,first_stomach
  rumpus_room,playroom,game_room runner,smuggler,contrabandist,moon_curser runner_up,second_best
  running_noose,slip_noose runt,half_pint runway,rails
  rupestral_plant,rupestrine_plant,rupicolous_plant,saxicolous_plant rushlight,rush_candle rustler,cattle_thief
  rusty_blackbird,rusty_grackle rusty_rig,little_leaf_fig rusty_woodsia,fragrant_woodsia,oblong_woodsia
  rutabaga,swedish_turnip,yellow_turnip rutherfordium,unnilquadium rya,rya_rug rye_grass,ryegrass rye_whiskey,rye_whisky
  saber,sabre saber_toothed_tiger,sabertooth sabicu,sabicu_wood sable,sable_brush sabot,wooden_shoe
  saboteur,diversionist saccule,sacculus sack,paper_bag,carrier_bag sacking,bagging sacral_plexus,plexus_sacralis
  sacral_vein,vena_sacralis saddle_blanket,saddlecloth,horse_blanket saddle_hackle,saddle_feather
  saddle_horse,riding_horse,mount saddle_oxford,saddle_shoe saddle_soap,leather_soap sadhu,saddhu
  safe_deposit,safe_deposit_box,safety_deposit,safety_deposit_box,deposit_box,lockbox safebreaker,safecracker,cracksman
  safety,safety_device safety_belt,life_belt,safety_harness safety_bicycle,safety_bike safety_catch,safety_lock
  safety_glass,laminated_glass,shatterproof_glass safety_match,book_matches safety_rail,guardrail
  safety_valve,relief_valve,escape_valve,escape_cock safflower,false_saffron saffron,saffron_crocus
  safranine,safranin,saffranine sage_grouse,sage_hen sagebrush,sage_brush
  sagittal_suture,interparietal_suture,sutura_sagittalis sagittate_leaf,sagittiform_leaf saguaro,sahuaro sail,canvass
  sailboat,sailing_boat sailing_master,navigator sailing_vessel,sailing_ship sailor,crewman
  sainfoin,sanfoin,holy_clover,esparcet sake,saki,rice_beer salad_burnet,burnet_bloodwort,pimpernel
  salad_green,salad_greens salad_plate,salad_bowl salal,shallon salesclerk,shop_clerk,shop_assistant
  salesgirl,saleswoman,saleslady salesperson,sales_representative,sales_rep saline_solution,saline saliva,spittle
  sallet,salade salmwood,cypre salol,phenyl_salicylate salp,salpa salsify,oyster_plant salt_flat,salt_plain
  salt_lick,lick saltshaker,salt_shaker saltwort,barilla,glasswort,kali,kelpwort salutatorian,salutatory_speaker
  salvager,salvor salwar,shalwar samara,key_fruit sambar,sambur samisen,shamisen sampling_station,sampler
  sanatorium,sanatarium,sanitarium sand_fly,sandfly sand_lance,sand_launce,sand_eel,launce
  sand_leek,giant_garlic,rocambole sand_sage,silvery_wormwood sand_sedge,sand_reed sand_spurry,sea_spurry
  sand_tiger,sand_shark sandalwood_tree,true_sandalwood sandbar,sand_bar sandbur,sandspur,field_sandbur
  sander,drum_sander,electric_sander,smoother sandgrouse,sand_grouse sangapenum,gum_sangapenum sangaree,sangria
  sanicle,snakeroot sanitary_napkin,sanitary_towel sannyasi,sannyasin,sanyasi saphenous_nerve,nervus_saphenus
  saphenous_vein,vena_saphena sapodilla,sapodilla_tree sapodilla_plum,sapota saprophyte,saprophytic_organism
  saratoga,spotted_barramundi,spotted_bonytongue sarcenet,sarsenet sarcodinian,sarcodine
  sarcosporidian,sarcocystidean,sarcocystieian sard,sardius sardine,pilchard sari,saree
  sartorius,sartorius_muscle,musculus_sartorius sash,window_sash sash_cord,sash_line sash_fastener,sash_lock,window_lock
  saskatoon,shadberry,juneberry sassafras,sassafras_tree satellite,artificial_satellite,orbiter
  satin_bowerbird,satin_bird satinet,satinette satinleaf,satin_leaf,caimitillo,damson_plum satirist,ironist,ridiculer
  satsuma,satsuma_tree saturniid,saturniid_moth satyr,lecher,lech,letch sauna,sweat_room saunterer,ambler
  saurischian,saurischian_dinosaur sauropod,sauropod_dinosaur sausage_dog,sausage_hound savage,barbarian
  savings_bank,coin_bank,money_box savior,saviour,rescuer,deliverer saw_palmetto,scrub_palmetto sawhorse,sawbuck
  saxifrage,breakstone,rockfoil saxophone,sax saxophonist,saxist scabious,scabiosa scaffolding,staging
  scalawag,scallywag scale,scale_leaf scale_fern,scaly_fern scale_wax,paraffin_scale
  scalenus,scalene_muscle,musculus_scalenus scallion,green_onion,spring_onion scallop,scollop,escallop
  scallopine,scallopini scanner,digital_scanner,image_scanner scapegoat,whipping_boy
  scaphoid_bone,os_scaphoideum,navicular scapula,shoulder_blade,shoulder_bone scarab,scarabaeus
  scarabaeid_beetle,scarabaeid,scarabaean scarecrow,bird_scarer,scarer scarf_bandage,triangular_bandage
  scarlet_bush,scarlet_hamelia,coloradillo scarlet_lychnis,maltese_cross scarlet_pimpernel,red_pimpernel
  scarlet_runner,scarlet_runner_bean,runner_bean scarlet_tanager,redbird,firebird
  scarlet_wisteria_tree,vegetable_hummingbird scatter_rug,throw_rug scatterbrain,forgetful_person
  scaup,scaup_duck,bluebill scauper,scorper scene,view scenic_artist,scene_painter
  scentless_camomile,scentless_false_camomile,scentless_mayweed,scentless_hayweed,corn_mayweed
  schematic,schematic_drawing schistosome,blood_fluke schlemiel,shlemiel schlepper,shlepper,schlep,shlep
  schlimazel,shlimazel schlock,shlock,dreck schlockmeister,shlockmeister schmuck,shmuck,schmo,shmo schnapps,schnaps
  schnook,shnook schnorkel,schnorchel,snorkel_breather,breather schnorrer,shnorrer schnozzle,schnoz
  scholar,scholarly_person,bookman school,schoolhouse school_ship,training_ship schoolchild,school_age_child
  schoolmarm,schoolmistress schoolmate,classmate,schoolfellow,class_fellow schoolteacher,school_teacher schrod,scrod
  sciaenid_fish,sciaenid sciatic_nerve,nervus_ischiadicus scissors,pair_of_scissors scissortail,scissortailed_flycatcher
  sclera,sclerotic_coat scleral_veins,venae_sclerales scleroprotein,albuminoid scoffer,gorger
  scoinson_arch,sconcheon_arch scold,scolder,nagger,common_scold scombroid,scombroid_fish
  scoop,max,liquid_ecstasy,grievous_bodily_harm,easy_lay scooter,water_scooter,sea_scooter scopolamine,hyoscine
  scorpaenid,scorpaenid_fish scorpaenoid,scorpaenoid_fish scorpionfish,scorpion_fish,sea_scorpion
  scorpionweed,scorpion_weed,phacelia scourge,flagellum scouring_rush,rough_horsetail
  scratch_pad,scratch_paper,scribbling_block screen_actor,movie_actor screenwriter,film_writer screw_auger,wimble
  screwbean,tornillo,screwbean_mesquite scribble,scrabble,doodle scribbler,penman scriber,scratch_awl scroll_saw,fretsaw
  scrotal_vein,vena_scrotalis scrub_brush,scrubbing_brush scrubbird,scrub_bird scrubs,surgical_gown
  scrutinizer,scrutiniser scuffle,scuffle_hoe sculptor,sculpturer,statue_maker scurvy_grass,common_scurvy_grass
  scuttle,coal_scuttle sea_anchor,drogue sea_aster,sea_starwort sea_cow,sirenian_mammal,sirenian
  sea_cucumber,holothurian sea_holly,sea_holm,sea_eryngium sea_island_cotton,tree_cotton sea_kale,sea_cole
  sea_ladder,sea_steps sea_lavender,marsh_rosemary,statice sea_louse,sea_slater sea_milkwort,sea_trifoly,black_saltwort
  sea_poacher,sea_poker sea_robin,searobin sea_slug,nudibranch sea_spider,pycnogonid sea_squill,sea_onion
  sea_trout,salmon_trout sea_turtle,marine_turtle seabird,sea_bird,seafowl seagull,sea_gull seahorse,walrus,sea_horse
  sealant,sealer seaplane,hydroplane seascape,waterscape seashore,coast,seacoast,sea_coast seaside,seaboard
  seaside_daisy,beach_aster seaside_goldenrod,beach_goldenrod seasonal_worker,seasonal seat_belt,seatbelt
  seats,seating_room,seating_area seawater,saltwater,brine seaway,sea_lane,ship_route,trade_route
  sebaceous_gland,sebaceous_follicle,glandulae_sebaceae sebacic_acid,decanedioic_acid seckel,seckel_pear
  secobarbital_sodium,secobarbital,red_devil second_balcony,family_circle,upper_balcony,peanut_gallery
  second_baseman,second_sacker secondary_coil,secondary_winding,secondary
  secret_agent,intelligence_officer,intelligence_agent,operative sectarian,sectary,sectarist security_measure,security
  sedative,sedative_drug,depressant,downer sedative_hypnotic,sedative_hypnotic_drug sedge_warbler,sedge_bird
  sedge_wren,short_billed_marsh_wren sediment,deposit seed_beetle,seed_weevil seed_fern,pteridosperm
  seed_shrimp,mussel_shrimp,ostracod seedcake,seed_cake seedsman,seedman seeker,quester
  seesaw,teeter,teeter_totter,teetertotter,teeterboard,tilting_board,dandle_board segregator,segregationist
  self_heal,heal_all self_rising_flour,self_raising_flour selsyn,synchro selvage,selvedge semanticist,semiotician
  semen,seminal_fluid,ejaculate,cum,come semiautomatic_pistol,semiautomatic semiconductor_device,semiconductor_unit
  semiconductor_diode,junction_rectifier,crystal_rectifier seminarian,seminarist semiprofessional,semipro
  senga_root,senega_root,senega_snakeroot sensationalist,ballyhoo_artist sense_organ,sensory_receptor
  sensitive_fern,bead_fern sensitive_plant,shame_plant,live_and_die,humble_plant,action_plant sensitizer,sensitiser
  sensorimotor_area,sensorimotor_region sensory_fiber,afferent_fiber sensory_nerve,afferent_nerve,afferent
  sensory_neuron,afferent_neuron sentimentalist,romanticist separatist,separationist sequence,episode
  sequencer,sequenator sequin,spangle,diamante serape,sarape serf,helot,villein sergeant_at_arms,serjeant_at_arms
  serial_killer,serial_murderer serjeant_at_law,serjeant,sergeant_at_law serous_membrane,serosa serranid_fish,serranid
  serratus,serratus_muscles serum,blood_serum servant_girl,serving_girl service,table_service
  service_door,service_entrance service_tree,sorb_apple,sorb_apple_tree serviceberry,shadbush,shadblow
  serviceman,military_man,military_personnel servo,servomechanism,servosystem sesame,benne,benni,benny
  sesame_seed,benniseed sesamoid_bone,sesamoid,os_sesamoideum set_back,setoff set_gun,spring_gun settler,colonist
  settlor,trustor seven_spot,seven seventeen_year_locust,periodical_cicada sewage_disposal_plant,disposal_plant
  sewage_system,sewer_system,sewage_works sewer_main,sewer_line sewing,stitchery sewing_stitch,embroidery_stitch
  sex_kitten,sexpot,sex_bomb sexton,sacristan shackle,bond,hamper shagbark,shagbark_hickory,shellbark,shellbark_hickory
  shaggymane,shaggy_cap,shaggymane_mushroom shaitan,shaytan shall_flower,shell_ginger shaman,priest_doctor
  shandygaff,shandy shanghaier,seizer shard,sherd sharecropper,cropper,sharecrop_farmer shark_oil,shark_liver_oil
  sharp_tailed_grouse,sprigtail,sprig_tail shaving_cream,shaving_soap sheathing,overlay,overlayer
  sheep_botfly,sheep_gadfly sheep_ked,sheep_tick sheep_laurel,pig_laurel,lambkill sheep_plant,vegetable_sheep
  sheepdog,shepherd_dog,sheep_dog sheepfold,sheep_pen,sheepcote sheepwalk,sheeprun sheet_anchor,waist_anchor
  sheet_bend,becket_bend sheet_pile,sheath_pile,sheet_piling sheik,tribal_sheik,sheikh,tribal_sheikh sheika,sheikha
  shelf_ice,ice_shelf shell_bean,shell_bean_plant shellac_wax,lac_wax
  shellflower,shell_flower,turtlehead,snakehead,snake_head sherbert,sherbet shield_fern,buckler_fern
  shiitake,shiitake_mushroom,golden_oak_mushroom shiksa,shikse shillelagh,shillalah shin_guard,shinpad
  shipping,cargo_ships,merchant_marine,merchant_vessels shipworm,teredinid shipwright,shipbuilder,ship_builder
  shire,shire_horse shirred_egg,baked_egg,egg_en_cocotte shirtwaist,shirtwaister shittah,shittah_tree
  shock_absorber,shock shoe_polish,blacking shoe_shop,shoe_store shoebill,shoebird shoeblack_plant,shoe_black
  shoelace,shoe_lace,shoestring,shoe_string shofar,shophar shooting_lodge,shooting_box shopfront,storefront
  shopkeeper,tradesman,storekeeper,market_keeper shore_pine,lodgepole,lodgepole_pine
  shorebird,shore_bird,limicoline_bird short_bone,os_breve short_gastric_artery,arteria_gastrica_breves,vasa_brevis
  short_horned_grasshopper,acridid shortbread,shortbread_cookie shortcut,cutoff,crosscut shortgrass,short_grass
  shortleaf_pine,short_leaf_pine,shortleaf_yellow_pine shorts,short_pants,trunks shot,pellet shot_glass,jigger
  shotgun,scattergun shoulder_board,shoulder_mark shoulder_girdle,pectoral_arch shoulder_joint,articulatio_humeri
  shovelhead,bonnethead,bonnet_shark shower_stall,shower_bath showpiece,piece_de_resistance showroom,salesroom,saleroom
  showy_orchis,purple_orchis,purple_hooded_orchis shrimpfish,shrimp_fish shrubby_penstemon,lowbush_penstemon
  shuttlecock,birdie,shuttle shy_person,shrinking_violet shyster,pettifogger sialolith,salivary_calculus
  siamese,siamese_connection sibling,sib sick_bag,sickbag sick_person,diseased_person,sufferer sickbay,sick_berth
  sickle,reaping_hook,reap_hook sickle_alfalfa,sickle_lucerne,sickle_medick side_dish,side_order,entremets
  side_door,side_entrance sideboard,buffet sideburn,burnside,side_whiskers sidelight,running_light siderite,chalybite
  sidewinder,horned_rattlesnake siding,railroad_siding,sidetrack sieva_bean,butter_bean,butter_bean_plant,lima_bean
  sightseer,excursionist,rubberneck sigmoid_colon,sigmoid_flexure sigmoid_sinus,sinus_sigmoideus
  sigmoid_vein,vena_sigmoideus sigmoidoscope,flexible_sigmoidoscope sign,signboard signal_box,signal_tower
  signaler,signaller signet_ring,seal_ring signor,signior silage,ensilage sildenafil,sildenafil_citrate
  silene,campion,catchfly silent_partner,sleeping_partner silica,silicon_oxide,silicon_dioxide silicone,silicone_polymer
  silique,siliqua silk_gland,serictery,sericterium silkscreen,silk_screen_print,serigraph
  silky_anteater,two_toed_anteater silky_cornel,silky_dogwood silurid,silurid_fish silva,sylva
  silver_bell_tree,silverbell_tree,snowdrop_tree,opossum_wood silver_birch,common_birch silver_lime,silver_linden
  silver_perch,mademoiselle silver_sage,silver_sagebrush,grey_sage,gray_sage silver_salmon,coho_salmon,coho,cohoe
  silver_screen,projection_screen silver_tree_fern,sago_fern,black_tree_fern silver_wattle,mimosa silverbush,silver_bush
  silversides,silverside silversmith,silverworker,silver_worker silvervine,silver_vine simple_eye,stemma,ocellus
  simple_fruit,bacca simple_microscope,magnifying_glass singer,vocalist single_crochet,single_stitch
  single_leaf,single_leaf_pine,single_leaf_pinyon single_prop,single_propeller_plane
  single_reed_instrument,single_reed_woodwind singlestick,fencing_stick,backsword singlet,undershirt
  singletary_pea,rough_pea,wild_winterpea sinkhole,swallow_hole sinner,evildoer sinopis,sinopia,sinoper siphon,syphon
  siris,siris_tree sisal,sisal_hemp sissoo,sissu,sisham sissy,pantywaist,milksop sister,sis sitting_duck,easy_mark
  sitz_bath,hip_bath six_pack,sixpack six_spot,six size,sizing skeen_arch,skene_arch,scheme_arch,diminished_arch
  skeletal_frame,underframe skeletal_muscle,striated_muscle skeletal_system,systema_skeletale skeptic,sceptic,doubter
  sketchbook,sketch_block,sketch_pad ski_cap,stocking_cap,toboggan_cap ski_parka,ski_jacket ski_run,ski_trail
  ski_tow,ski_lift skilled_worker,trained_worker,skilled_workman skillet,frypan skillet_bread,fry_bread
  skillet_fish,skilletfish skim_milk,skimmed_milk skin,tegument,cutis skin_diver,aquanaut skink,scincid,scincid_lizard
  skipjack,skipjack_tuna skivvy,slavey skua,bonxie skunk_cabbage,polecat_weed,foetid_pothos skunkweed,skunk_weed
  slacker,shirker slag,scoria slave_making_ant,slave_maker slaveholder,slave_owner slaver,slave_dealer,slave_trader
  sled,sledge,sleigh sled_dog,sledge_dog sleeper,slumberer sleeping_car,wagon_lit
  sleeping_pill,sleeping_tablet,sleeping_capsule,sleeping_draught sleepwalker,somnambulist,noctambulist
  sleigh_bell,cascabel slender_salamander,worm_salamander slide,microscope_slide slide_fastener,zip,zipper,zip_fastener
  slide_rule,slipstick slideway,sloping_trough slime,goo,gook,guck,gunk,muck,ooze slime_mold,slime_mould
  slingshot,catapult slip_clutch,slip_friction_clutch slip_coach,slip_carriage slipper,carpet_slipper
  slipper_spurge,slipper_plant slob,sloven,slovenly_person slobberer,drooler slop,swill,pigswill,pigwash
  slop_basin,slop_bowl slop_pail,slop_jar slopseller,slop_seller slot_machine,coin_machine sloth,tree_sloth
  slowpoke,stick_in_the_mud,slowcoach sluice,sluiceway sluicegate,sluice_valve,floodgate,penstock,head_gate,water_gate
  slut,slovenly_woman,trollop small_cane,switch_cane small_leaved_linden,small_leaved_lime
  smallmouth,smallmouthed_bass,smallmouth_black_bass,smallmouthed_black_bass smear,cytologic_smear,cytosmear
  smelter,smeltery smilo,smilo_grass smoke_bomb,smoke_grenade smoke_screen,smokescreen smoke_tree,smoke_bush
  smokehouse,meat_house smokestack,stack smoking_car,smoking_carriage,smoking_compartment smooth_alder,hazel_alder
  smooth_muscle,involuntary_muscle smooth_plane,smoothing_plane smooth_sumac,scarlet_sumac smoothhound,smoothhound_shark
  smoothy,sweet_talker,charmer smut_grass,blackseed,carpet_grass snack,collation snack_bar,snack_counter
  snaffle,snaffle_bit snailfish,seasnail,sea_snail snailflower,snail_flower,snail_bean,corkscrew_flower
  snake,serpent,ophidian snake_palm,umbrella_arum snakebird,anhinga,darter snap_fastener,press_stud
  snapping_shrimp,pistol_shrimp snare_drum,snare,side_drum sneak_thief,pilferer,snitcher sneaker,gym_shoe
  sneerer,scorner sneezeweed_yarrow,sneezewort sniffler,sniveler snifter,brandy_snifter,brandy_glass
  snip,snippet,snipping snipefish,bellows_fish sniper_rifle,precision_rifle snips,tinsnips snob,prig snoop,snooper
  snout,neb snow_bunting,snowflake snow_gum,ghost_gum,white_ash snow_leopard,ounce
  snow_on_the_mountain,snow_in_summer,ghost_weed snow_pea,sugar_pea snow_thrower,snow_blower snowbank,snow_bank
  snowberry,common_snowberry,waxberry snowdrop_anemone,snowdrop_windflower snowplow,snowplough
  snowshoe_hare,snowshoe_rabbit,varying_hare snowy_egret,snowy_heron snuffbox_fern,meadow_fern
  soap_powder,built_soap_powder,washing_powder soapberry,soapberry_tree soapstone,soaprock,soap_rock,steatite
  soapsuds,suds,lather soapweed,soap_weed,soap_tree soapwort,hedge_pink social_anthropologist,cultural_anthropologist
  social_worker,caseworker,welfare_worker socializer,socialiser sociopath,psychopath sod_house,soddy,adobe_house
  soda,soda_pop soda_jerk,soda_jerker soda_water,carbonated_water,club_soda,sparkling_water
  sodium_carbonate,washing_soda,sal_soda,soda_ash sodium_chloride,common_salt sodium_dichromate,sodium_bichromate
  sodium_hydroxide,caustic_soda sodium_lauryl_sulphate,sodium_lauryl_sulfate sodium_nitrate,soda_niter
  sodium_phosphate,sodium_orthophosphate sodium_pyrophosphate,tetrasodium_pyrophosphate sodium_sulphate,sodium_sulfate
  sodium_thiopental,phenobarbital,phenobarbitone,purple_heart sodium_thiosulphate,sodium_thiosulfate
  sodium_vapor_lamp,sodium_vapour_lamp sodomite,sodomist,bugger sofa,lounge soft_corn,flour_corn,squaw_corn
  soft_diet,pap,spoon_food soft_finned_fish,malacopterygian soft_shell_clam,steamer_clam,long_neck_clam
  soft_shell_crab,soft_shelled_crab soft_shelled_turtle,pancake_turtle soft_soap,green_soap soft_tick,argasid
  softball,playground_ball software_package,software_product softy,softie soil,dirt
  sol,colloidal_solution,colloidal_suspension solan,solan_goose,solant_goose solar_array,solar_battery,solar_panel
  solar_cell,photovoltaic_cell solar_dish,solar_collector,solar_furnace
  solar_plexus,coeliac_plexus,plexus_celiacus,abdominal_nerve_plexus soldierfish,soldier_fish
  soledad_pine,grey_leaf_pine,sabine_pine solenogaster,aplacophoran soleus,soleus_muscle solicitor,canvasser
  solid_solution,primary_solid_solution solleret,sabaton soluble_glass,sodium_silicate
  solvent,dissolvent,dissolver,dissolving_agent,resolvent soma,haoma somatic_cell,vegetative_cell
  somatotropin,somatotrophin,somatotropic_hormone,somatotrophic_hormone,human_growth_hormone,growth_hormone
  sommelier,wine_waiter,wine_steward sonar,echo_sounder,asdic song_thrush,mavis songwriter,ballad_maker
  sonic_depth_finder,fathometer sonogram,echogram sop,sops sophisticate,man_of_the_world sophomore,soph
  soporific,hypnotic sorbent,sorbent_material sorcerer,necromancer,thaumaturge,thaumaturgist
  sorgo,sorgho,sweet_sorghum,sugar_sorghum sorrel_tree,sourwood souari,souari_nut,souari_tree souchong,soochong
  soul,psyche sound_recording,audio_recording,audio soupfin_shark,soupfin,soup_fin soupspoon,soup_spoon
  sour_bread,sourdough_bread sour_cherry,sour_cherry_tree sour_cream,soured_cream sour_gum,black_gum,pepperidge
  sour_gum_family,tupelo_family sour_orange,bitter_orange,bitter_orange_tree,bigarade,marmalade_orange sourdine,sordino
  sourpuss,picklepuss soursop,prickly_custard_apple,soursop_tree southern_beech,evergreen_beech
  southern_buckthorn,shittim southern_magnolia,evergreen_magnolia,large_flowering_magnolia,bull_bay
  southern_porgy,southern_scup southern_red_oak,swamp_red_oak southern_white_cedar,coast_white_cedar,white_cypress
  souvlaki,souvlakia sovereign,crowned_head,monarch sow_thistle,milk_thistle soy,soybean,soya_bean
  soya,soybean_plant,soja,soja_bean soya_milk,soybean_milk,soymilk soybean_meal,soybean_flour,soy_flour
  soybean_oil,soyabean_oil space_station,space_platform,space_laboratory spacecraft,ballistic_capsule,space_vehicle
  spackle,spackling_compound spadefoot,spadefoot_toad spaghetti_sauce,pasta_sauce spall,spawl spandrel,spandril
  spare_part,spare spare_tire,love_handle sparid,sparid_fish spark_chamber,spark_counter spark_plug,sparking_plug
  sparring_partner,sparring_mate sparrow,true_sparrow sparrow_hawk,kestrel spat,gaiter
  spathiphyllum,peace_lily,spathe_flower spatterdock,cow_lily,yellow_pond_lily
  speaker,speaker_unit,loudspeaker_system,speaker_system spear,lance spearpoint,spear_point
  specialist,specializer,specialiser spectator,viewer,watcher,looker spectrometer,mass_spectrometer
  spectroscope,prism_spectroscope speech_organ,vocal_organ,organ_of_speech speed_skate,racing_skate speeder,speed_demon
  speedometer,speed_indicator speedskater,speed_skater speller,good_speller,poor_speller
  spendthrift,spend_all,spender,scattergood sperm,sperm_cell,spermatozoon,spermatozoan sperm_whale,cachalot
  spermatophyte,phanerogam,seed_plant spermicide,spermatocide sphagnum,sphagnum_moss,peat_moss,bog_moss
  sphecoid_wasp,sphecoid sphenoid_bone,sphenoid,os_sphenoidale
  sphenoid_fontanelle,sphenoid_fontanel,sphenoidal_fontanelle,sphenoidal_fontanel
  spheroid_joint,cotyloid_joint,enarthrodial_joint,enarthrosis,articulatio_spheroidea
  sphincter,anatomical_sphincter,sphincter_muscle spic,spik,spick spicebush,spice_bush spicule,spiculum
  spider_flower,spider_plant spider_mite,tetranychid spiderflower,cleome spiderwort,dayflower
  spiegeleisen,spiegel,spiegel_iron spike_heel,stiletto_heel spike_lavender_oil,spike_oil
  spikemoss,spike_moss,little_club_moss spile,piling,stilt spillway,wasteweir spin_doctor,spinmeister
  spin_dryer,spin_drier spinach,spinach_plant,prickly_seeded_spinach spinal_anesthetic,spinal_anaesthetic
  spinal_canal,vertebral_canal,canalis_vertebralis spinal_cord,medulla_spinalis spinal_fluid,cerebrospinal_fluid
  spinal_nerve,nervus_spinalis spinal_vein,vena_spinalis spindle_tree,spindleberry,spindleberry_tree
  spindle_tree_family,staff_tree_family spindrift,spoondrift spine,spinal_column,vertebral_column
  spinel_ruby,ruby_spinel spinster,old_maid spiny_finned_fish,acanthopterygian
  spiny_lobster,langouste,rock_lobster,crayfish spiral,volute spiral_ratchet_screwdriver,ratchet_screwdriver
  spirea,spiraea spirit_level,level spirits_of_ammonia,sal_volatile spiritual_being,supernatural_being
  spiritualist,sensitive spirochete,spirochaete spit_curl,kiss_curl spittle_insect,spittlebug spittoon,cuspidor
  splayfoot,pes_planus spleen,lien splenic_vein,vena_lienalis splenius,splenius_muscle splice,splicing splinter,sliver
  split_rail,fence_rail spoilsport,killjoy,wet_blanket,party_pooper spoke,wheel_spoke spongefly,spongillafly
  spoon_bread,batter_bread spoonleaf_yucca,needle_palm sporangium,spore_case,spore_sac sporophyll,sporophyl
  sport_kite,stunt_kite sport_utility,sport_utility_vehicle sporting_dog,gun_dog
  sports_announcer,sportscaster,sports_commentator sports_car,sport_car sports_fan,rooter sports_writer,sportswriter
  sportsman,sportswoman sportswear,athletic_wear,activewear spotted_cowbane,spotted_hemlock,spotted_water_hemlock
  spotted_eagle_ray,spotted_ray spotted_hyena,laughing_hyena spotted_skunk,little_spotted_skunk
  spotted_sunfish,stumpknocker spotted_weakfish,spotted_sea_trout,spotted_squeateague
  spouse,partner,married_person,better_half sprat,brisling spreading_pogonia,funnel_crest_rosebud_orchid
  spring_balance,spring_scale springbok,springbuck springer,impost sprinkles,jimmies spruce_squirrel,red_squirrel
  spur_gear,spur_wheel spurge_laurel,wood_laurel spurge_nettle,tread_softly,devil_nettle spy,undercover_agent
  square_shooter,straight_shooter,straight_arrow squash_racket,squash_racquet squatter,homesteader
  squawbush,squaw_bush,skunkbush squawk_box,intercom_speaker squelch_circuit,squelch,squelcher squilla,mantis_prawn
  squinter,squint_eye squirreltail_barley,foxtail_barley,squirreltail_grass squirting_cucumber,exploding_cucumber
  stabilizer_bar,anti_sway_bar stable,stalls,horse_barn stable_gear,saddlery stableman,stableboy,hostler,ostler
  stablemate,stable_companion stadium,arena,sports_stadium stage_manager,stager stage_set,set stagehand,stage_technician
  staggerbush,stagger_bush staggerer,totterer,reeler staghorn_sumac,velvet_sumac,vinegar_tree
  stainless_steel,stainless,chromium_steel stallion,entire stammerer,stutterer stamp,pestle stamp_mill,stamping_mill
  stand_in,reliever,backup_man,fill_in standard_transmission,stick_shift standardizer,standardiser stannite,tin_pyrites
  stapelia,carrion_flower,starfish_flower staphylococcus,staphylococci,staph staple_fiber,staple_fibre
  staple_gun,staplegun stapler,stapling_machine star_apple,caimito star_begonia,star_leaf_begonia
  star_jasmine,confederate_jasmine star_saxifrage,starry_saxifrage starch,amylum starfish,sea_star
  starflower,sleepy_dick,summer_snowflake starnose_mole,star_nosed_mole starship,spaceship
  starter,starter_motor,starting_motor starting_gate,starting_stall starved_aster,calico_aster
  statesman,solon,national_leader stationer,stationery_seller stationmaster,station_agent
  statistician,mathematical_statistician stator,stator_coil staurikosaur,staurikosaurus stave,lag stay_at_home,homebody
  steak_au_poivre,peppered_steak,pepper_steak steak_tartare,tartar_steak,cannibal_mound steakhouse,chophouse
  steam_bath,steam_room,vapor_bath,vapour_bath steam_heat,steam_heating steam_line,steam_pipe
  steamship_company,steamship_line stearic_acid,octadecanoic_acid steel_mill,steelworks,steel_plant,steel_factory
  steel_wool,wire_wool steelmaker,steelworker,steelman steelyard,lever_scale,beam_scale steenbok,steinbok steeple,spire
  steering_system,steering_mechanism stegosaur,stegosaurus stenographer,amanuensis,shorthand_typist
  step_ladder,stepladder stepbrother,half_brother sterculia_gum,karaya_gum
  stereo,stereophony,stereo_system,stereophonic_system stereoscopic_picture,stereoscopic_photograph stern,after_part
  sternocleidomastoid,sternocleidomastoid_muscle,sternocleido_mastoideus,musculus_sternocleidomastoideus
  sternocleidomastoid_vein,vena_sternocleidomastoidea sternutator,sternutatory steroid_hormone,sex_hormone
  sterol,steroid_alcohol stevedore,loader,longshoreman,docker,dockhand,dock_worker,dockworker,dock_walloper,lumper
  stewardess,air_hostess stewing_pan,stewpan stifler,smotherer stigmatic,stigmatist stillroom,still_room
  stiltbird,longlegs,long_legs,stilt_plover stimulant,stimulant_drug,excitant stink_bomb,stench_bomb
  stinkhorn,carrion_fungus stinking_cedar,stinking_yew stinking_hellebore,setterwort
  stinking_iris,gladdon,gladdon_iris,stinking_gladwyn,roast_beef_plant stipendiary,stipendiary_magistrate
  stirrup,stirrup_iron stitchwort,greater_stitchwort,starwort stock,inventory
  stock_exchange,stock_market,securities_market stockholder,shareholder,shareowner stockinet,stockinette
  stockman,stock_raiser,stock_farmer stockroom,stock_room stocktaker,stock_taker stogy,stogie stoic,unemotional_person
  stokehold,stokehole,fireroom stoma,stomate stomach,tum stomatopod,stomatopod_crustacean stomper,tramper
  stone_bass,wreckfish stone_curlew,thick_knee stone_marten,beech_marten stone_pine,umbrella_pine stonecress,stone_cress
  stonefly,stone_fly,plecopteran stoner,lapidator stony_coral,madrepore,madriporian_coral stooge,yes_man
  stop_bath,short_stop,short_stop_bath stopwatch,stop_watch storage_cell,secondary_cell storax_family,styrax_family
  storehouse,entrepot,storage storeroom,storage_room,stowage storey,story storm_cellar,cyclone_cellar,tornado_cellar
  storm_window,storm_sash stormy_petrel,northern_storm_petrel stove,kitchen_stove,kitchen_range,cooking_stove
  straggler,strayer straight_chair,side_chair straight_flute,straight_fluted_drill straight_man,second_banana
  straight_sinus,tentorial_sinus,sinus_rectus strain_gauge,strain_gage strait,sound straitjacket,straightjacket
  strange_quark,squark strangler,strangler_tree strap_hinge,joint_hinge strategist,strategian
  stratum_corneum,corneum,horny_layer stratum_germinativum,stratum_basale,malpighian_layer stratus,stratus_cloud
  straw_boss,assistant_foreman strawberry_blite,strawberry_pigweed strawberry_bush,wahoo
  strawberry_geranium,strawberry_saxifrage,mother_of_thousands strawberry_jam,strawberry_preserves
  strawberry_shrub,sweet_shrub strawberry_tomato,dwarf_cape_gooseberry strawflower,cornflower
  stream_orchid,chatterbox,giant_helleborine streambed,creek_bed street_arab,gamin,throwaway
  street_cleaner,street_sweeper street_corner,turning_point street_urchin,guttersnipe
  streetwalker,street_girl,hooker,hustler,floozy,floozie,slattern strengthener,reinforcement
  streptococcus,streptococci,strep stretcher_bearer,litter_bearer striate_cortex,striate_area,first_visual_area
  striated_muscle_cell,striated_muscle_fiber strikebreaker,blackleg string,twine striped_killifish,mayfish,may_fish
  striptease_artist,striptease,stripteaser,exotic_dancer,ecdysiast striver,hard_worker strobilus,strobile
  stroboscope,strobe,strobe_light stromateid_fish,stromateid strongbox,deedbox stronghold,fastness
  structure,construction student,educatee student_teacher,practice_teacher studio_couch,day_bed
  stuffed_tomato,cold_stuffed_tomato stuffing_box,packing_box stuffing_nut,packing_nut stumblebum,palooka
  stump,tree_stump stun_gun,stun_baton stunner,knockout,beauty,lulu,mantrap stunt_flier,stunt_pilot
  stunt_man,stunt_woman stupa,tope stupid,stupid_person,stupe,dullard,dolt,pudding_head,pudden_head,poor_fish,pillock
  sty,pigsty,pigpen stylomastoid_vein,vena_stylomastoidea styracosaur,styracosaurus
  styrene,cinnamene,phenylethylene,vinylbenzene subclavian_artery,arteria_subclavia subclavian_vein,vena_subclavia
  subcompact,subcompact_car subduer,surmounter,overcomer suberic_acid,octanedioic_acid subject,content,depicted_object
  sublingual_gland,sublingual_salivary_gland sublingual_vein,vena_sublingualis submarine,pigboat
  submaxillary_gland,submaxillary_salivary_gland,submandibular_gland,submandibular_salivary_gland,mandibular_gland
  subordinate,subsidiary,underling subscriber,endorser,indorser,ratifier subsection,subdivision subshrub,suffrutex
  subsidizer,subsidiser subsoil,undersoil substantia_nigra,nucleus_niger,locus_niger subvocalizer,subvocaliser
  succorer,succourer succory,chicory_plant succubus,succuba sucrose,saccharose sudorific,sudatory
  suffragan,suffragan_bishop sugar,refined_sugar sugar_bush,sugar_sumac sugar_maple,rock_maple
  sugar_palm,gomuti,gomuti_palm sugar_snap_pea,snap_pea sugar_spoon,sugar_shell sugarcane,sugar_cane
  sugarloaf,sugar_loaf,loaf_sugar suggester,proposer suit,suit_of_clothes suitcase,traveling_bag,travelling_bag
  suite,rooms suitor,suer,wooer sulfa_drug,sulfa,sulpha,sulfonamide sulfamethazine,sulfamezathine
  sulfanilic_acid,sulphanilic_acid sulfate,sulphate sulfide,sulphide sulfonic_acid,sulphonic_acid sulfur,sulphur
  sulfur_dioxide,sulphur_dioxide sulfur_hexafluoride,sulphur_hexafluoride sulfur_oxide,sulphur_oxide
  sulphur_butterfly,sulfur_butterfly sulphur_mine,sulfur_mine sum,total,totality,aggregate sumach,shumac
  summer_hyacinth,cape_hyacinth summer_squash,summer_squash_vine summer_tanager,summer_redbird
  sun_parlor,sun_parlour,sun_porch,sunporch,sunroom,sun_lounge,solarium sun_spurge,wartweed,wartwort
  sunburst_pleat,sunray_pleat sundew,sundew_plant,daily_dew sunflower,helianthus sunflower_oil,sunflower_seed_oil
  sunglasses,dark_glasses sunhat,sun_hat sunk_fence,ha_ha,haw_haw sunken_arch,fallen_arch
  sunlamp,sun_lamp,sunray_lamp,sun_ray_lamp sunroof,sunshine_roof sunscreen,sunblock,sun_blocker sunstone,aventurine
  suntrap,solar_trap super_acid,honey_oil,cat_valium superficial_epigastric_vein,vena_epigastrica_superficialis
  superior,higher_up,superordinate superior_alveolar_artery,arteria_alveolaris_superior
  superior_cerebral_vein,vena_cerebrum_superior superior_epigastric_veins,venae_epigastricae_superiores
  superior_labial_artery,arteria_labialis_superior superior_labial_vein,vena_labialis_superior
  superior_pulmonary_vein,vena_pulmonalis_superior superior_rectus_muscle,superior_rectus,rectus_superior
  superior_vena_cava,precava supermarketer,supermarketeer supernatural,occult supplier,provider
  support_hose,support_stocking supporter,protagonist,admirer suppressant,appetite_suppressant
  suppressor_gene,suppresser_gene supraorbital_ridge,supraorbital_torus,superciliary_ridge,superciliary_arch
  supraorbital_vein,vena_supraorbitalis supratrochlear_vein,vena_supratrochlearis
  surface_gauge,surface_gage,scribing_block surfer,surfboarder
  surge_suppressor,surge_protector,spike_suppressor,spike_arrester,lightning_arrester surgeon,operating_surgeon,sawbones
  surrenderer,yielder surrogate,alternate,replacement suslik,souslik suspender,gallus suspensory,suspensory_bandage
  sustaining_pedal,loud_pedal sutler,provisioner sutura,fibrous_joint swaddling_clothes,swaddling_bands
  swagman,swagger,swaggie swallow_tailed_coat,swallowtail,morning_coat swallow_tailed_kite,swallow_tailed_hawk
  swamp,swampland swamp_azalea,swamp_honeysuckle swamp_birch,water_birch,mountain_birch swamp_buggy,marsh_buggy
  swamp_cottonwood,black_cottonwood,downy_poplar,swamp_poplar swamp_cypress,pond_bald_cypress,southern_cypress
  swamp_dewberry,swamp_blackberry swamp_horsetail,water_horsetail swamp_laurel,bog_laurel,bog_kalmia
  swamp_lily,water_dragon swamp_willow,black_willow swan_orchid,swanflower,swan_flower,swanneck,swan_neck
  swatter,flyswatter,flyswat sweat_gland,sudoriferous_gland sweat_pants,sweatpants
  sweat_suit,sweatsuit,sweats,workout_suit sweep_hand,sweep_second sweet_alyssum,sweet_alison sweet_bay,swamp_bay
  sweet_birch,cherry_birch,black_birch sweet_corn,sugar_corn,green_corn,sweet_corn_plant
  sweet_false_chamomile,wild_chamomile sweet_flag,sweet_calamus,myrtle_flag,flagroot sweet_gum,satin_walnut,hazelwood
  sweet_gum_tree,bilsted sweet_lemon,sweet_lime sweet_marjoram,knotted_marjoram sweet_melon,muskmelon,sweet_melon_vine
  sweet_pea,sweetpea sweet_pepper,pimento,pimiento,paprika,sweet_pepper_plant sweet_pepperbush,pepper_bush,summer_sweet
  sweet_roll,coffee_roll sweet_scabious,pincushion_flower,mournful_widow sweet_violet,garden_violet
  sweet_white_violet,white_violet,woodland_white_violet sweet_woodruff,waldmeister,woodruff,fragrant_bedstraw
  sweetbread,sweetbreads sweetbrier,sweetbriar,eglantine sweetening,sweetener sweetheart,sweetie,steady,truelove
  sweetsop,sweetsop_tree swimmeret,pleopod swimming_pool,swimming_bath,natatorium swimming_trunks,bathing_trunks
  swimsuit,swimwear,bathing_suit,swimming_costume,bathing_costume swindler,defrauder,chiseller,chiseler,scammer,grifter
  swineherd,pigman swing_door,swinging_door swing_voter,floating_voter switch,electric_switch,electrical_switch
  switch_engine,donkey_engine switchblade,switchblade_knife,flick_knife switchboard,patchboard,plugboard
  switcher,whipper swob,mop sword_cane,sword_stick swordtail,helleri swot,grind,nerd,wonk,dweeb sycamore,lacewood
  sycamore_fig,mulberry_fig sycophant,toady,ass_kisser syllabub,sillabub syllogist,syllogizer,syllogiser sylvan,silvan
  sylvanite,graphic_tellurium sylvite,sylvine symbolizer,symboliser sympathizer,sympathiser synagogue,tabernacle
  synapsid,synapsid_reptile synchronous_converter,rotary_converter synchroscope,synchronoscope,synchronizer,synchroniser
  synovia,synovial_fluid synovial_joint,articulatio_synovialis,diarthrosis synovial_membrane,synovium
  synthetic,synthetic_substance syrup,sirup systematizer,systematiser,systemizer,systemiser tab_key,tab
  tabasco_pepper,hot_pepper,tabasco_plant tabbouleh,tabooli tabby,tabby_cat tabi,tabis table_linen,napery
  table_mat,hot_pad table_mountain_pine,prickly_pine,hickory_pine table_tennis_racquet,table_tennis_bat,pingpong_paddle
  table_tennis_table,ping_pong_table,pingpong_table tableland,plateau tablemate,dining_companion tabor,tabour
  taboret,tabouret tachistoscope,t_scope tachometer,tach tachymeter,tacheometer tadpole,polliwog,pollywog taenia,tenia
  tagalong,hanger_on taguan,flying_marmot tahoka_daisy,tansy_leaf_aster tail_assembly,empennage
  tail_rotor,anti_torque_rotor tailed_frog,bell_toad,ribbed_toad,tailed_toad tailgate,tailboard
  taillight,tail_lamp,rear_light,rear_lamp tailor,seamster,sartor takeout,takeout_food,takeaway takin,gnu_goat
  talipot,talipot_palm talker,verbalizer,verbaliser tall_mallow,high_mallow,cheeseflower
  tall_oat_grass,tall_meadow_grass,evergreen_grass,false_oat tallgrass,tall_grass talus,scree
  tamandua,tamandu,lesser_anteater tamarack,black_larch tamarau,tamarao tamarin,lion_monkey,lion_marmoset,leoncita
  tamarind,tamarind_tree,tamarindo tambour,embroidery_frame,embroidery_hoop tamp,tamper,tamping_bar tampion,tompion
  tangelo,tangelo_tree,ugli_fruit tanglebush,desert_olive tank,storage_tank tank_engine,tank_locomotive
  tanker,oil_tanker,tank_ship tannin,tannic_acid tansy,golden_buttons tantalizer,tantaliser tapa_bark,tappa_bark
  tape_drive,tape_transport tape_measure,tapeline tape_recorder,tape_machine tape_recording,taping tapestry,tapis
  tapeworm,cestode tapster,tapper taro,cocoyam,dasheen,eddo taro_plant,dalo taro_root,edda tarot_card,tarot
  tarpaulin,tarp tarragon,estragon tarsal,tarsal_bone tartan,plaid tartar_emetic,antimony_potassium_tartrate
  tartare_sauce,tartar_sauce tarwood,tar_wood tasset,tasse taste,mouthful taste_cell,gustatory_cell
  tastebud,taste_bud,gustatory_organ taster,taste_tester tatouay,cabassous
  tattletale,taleteller,talebearer,telltale,blabbermouth tauon,tau_minus_particle tautog,blackfish tavern,tap_house
  taw,shooter tax_assessor,assessor tax_collector,taxman,exciseman,collector_of_internal_revenue,internal_revenue_agent
  taxi,taxicab taxidermist,animal_stuffer,stuffer taxidriver,taximan,cabdriver,cabman,cabby,hack_driver,livery_driver
  taxiway,taxi_strip taxonomist,taxonomer,systematist tayra,taira tea_cart,teacart,tea_trolley,tea_wagon
  tea_service,tea_set teaberry,checkerberry,mountain_tea,creeping_wintergreen teacake,tea_biscuit teak,teakwood
  tear,teardrop tear_gas,teargas,lacrimator,lachrymator tease,annoyer,vexer teasel,teazel,teasle
  teashop,teahouse,tearoom,tea_parlor,tea_parlour techie,tekki teenager,adolescent,stripling
  teetotaler,teetotaller,teetotalist teff,teff_grass teiid_lizard,teiid telecom_hotel,telco_building
  telecommunication_system,telecom_system,telecommunication_equipment,telecom_equipment telegraph,telegraphy
  telegraph_plant,semaphore_plant telegrapher,telegraphist,telegraph_operator teleost_fish,teleost,teleostan
  telepathist,thought_reader,mental_telepathist,mind_reader telephone,telephone_set
  telephone_booth,phone_booth,call_box,telephone_box,telephone_kiosk telephone_cord,phone_cord telephone_jack,phone_jack
  telephone_operator,telephonist,switchboard_operator telephone_plug,phone_plug
  telephone_pole,telegraph_pole,telegraph_post telephone_system,phone_system
  telephone_wire,telephone_line,telegraph_wire,telegraph_line telephoto_lens,zoom_lens telescope,scope
  telescopic_sight,telescope_sight teletypewriter,teleprinter,teletype_machine,telex,telex_machine
  television,television_system television_antenna,tv_antenna television_camera,tv_camera
  television_camera_tube,television_pickup_tube television_equipment,video_equipment television_monitor,tv_monitor
  television_reporter,television_newscaster television_room,tv_room teller,vote_counter tellurian,earthling,earthman
  telpher,telfer telpherage,telferage temp,temporary,temporary_worker tempera,poster_paint,poster_color,poster_colour
  temple_orange,temple_orange_tree,tangor,king_orange temporal_bone,os_temporale temporal_lobe,temporal_ccortex
  temporal_vein,vena_temporalis temporalis_muscle,temporal_muscle,temporalis,musculus_temporalis temporizer,temporiser
  ten_spot,ten tenant,renter tendergreen,spinach_mustard tenderizer,tenderiser tendon,sinew tenement,tenement_house
  tennis_pro,professional_tennis_player tennis_racket,tennis_racquet tenor_drum,tom_tom tenor_saxophonist,tenorist
  tenrec,tendrac tent,collapsible_shelter tent_fly,rainfly,fly_sheet,tent_flap tepee,tipi,teepee teres,teres_muscle
  teres_major,teres_major_muscle,musculus_teres_major teres_minor,teres_minor_muscle,musculus_teres_minor terminal,depot
  terminus,terminal_figure,term termite,white_ant terry,terry_cloth,terrycloth
  test_rocket,research_rocket,test_instrument_vehicle test_room,testing_room testa,episperm,seed_coat testator,testate
  testee,examinee tester,examiner,quizzer testicular_artery,internal_spermatic_artery,arteria_testicularis
  testicular_vein,vena_testicularis testifier,deponent,deposer testis,testicle,ballock
  tetanus_immunoglobulin,tetanus_immune_globulin
  tetrachlorethylene,tetrachloroethylene,ethylene_tetrachloride,carbon_dichloride tetraethyl_lead,lead_tetraethyl
  tetraskelion,tetraskele tetryl,nitramine textile_screw_pine,lauhala thatch_palm,thatch_tree,broom_palm
  the_boot,iron_boot,iron_heel theater_curtain,theatre_curtain theater_director,theatre_director
  theater_stage,theatre_stage theca,sac thecodont,thecodont_reptile theodolite,transit
  theologian,theologist,theologizer,theologiser theorist,theoretician,theorizer,theoriser,idealogue therapist,healer
  therapsid,protomammal thermistor,thermal_resistor
  thermobaric_bomb,fuel_air_bomb,vacuum_bomb,volume_detonation_bomb,aerosol_bomb thermocouple,thermocouple_junction
  thermoelectric_thermometer,thermel,electric_thermometer thermohydrometer,thermogravimeter
  thermonuclear_reactor,fusion_reactor thermoplastic,thermoplastic_resin thermos,thermos_bottle,thermos_flask
  thermosetting_compositions,thermosetting_resin thermostat,thermoregulator
  theropod,theropod_dinosaur,bird_footed_dinosaur thiamine,thiamin,aneurin,antiberiberi_factor thickening,thickener
  thief,stealer thimerosal,sodium_ethylmercurithiosalicylate thin_leaved_bilberry,mountain_blue_berry
  thin_person,skin_and_bones thinker,creative_thinker,mind thiobacteria,sulphur_bacteria,sulfur_bacteria
  thiopental,thiopental_sodium,thiopentobarbital_sodium third_baseman,third_sacker third_eye,pineal_eye third_gear,third
  thole,tholepin,rowlock,oarlock thoracic_vein,vena_thoracica thoracic_vertebra,dorsal_vertebra
  thoracoepigastric_vein,vena_thoracoepigastrica thorn,prickle,spikelet thread,yarn threadfish,thread_fish
  three_centered_arch,basket_handle_arch three_cornered_leek,triquetrous_leek three_toed_sloth,ai
  three_way_switch,three_point_switch three_year_old_horse,three_year_old thresher,thrasher,threshing_machine
  thresher_shark,fox_shark threshold_element,threshold_gate thriftshop,second_hand_store thrips,thrip,thripid
  throat,pharynx throatwort,nettle_leaved_bellflower thrombolytic,thrombolytic_agent,clot_buster
  thromboplastin,thrombokinase throttle,throttle_valve throwing_stick,throwing_board,spear_thrower,dart_thrower
  throwster,thrower thrust_fault,overthrust_fault,reverse_fault thumb,pollex thumbtack,drawing_pin,pushpin
  thwart,cross_thwart thymol,thyme_camphor,thymic_acid thymus_gland,thymus thyroid,thyroid_gland
  thyroid_vein,vena_thyroidea
  thyrotropin,thyrotropic_hormone,thyrotrophin,thyrotrophic_hormone,thyroid_stimulating_hormone
  thyrotropin_releasing_hormone,thyrotropin_releasing_factor,protirelin thyroxine,thyroxin,tetraiodothyronine
  thyrse,thyrsus thysanopter,thysanopteron,thysanopterous_insect thysanuran_insect,thysanuron tibia,shinbone
  tibial_vein,vena_tibialis tibialis,tibialis_muscle,musculus_tibialis tibialis_anticus,tibialis_anterior
  tibialis_posticus,tibialis_posterior ticket_agent,booking_clerk ticket_collector,ticket_taker
  tidal_river,tidewater_river,tidal_stream,tidewater_stream tidytips,tidy_tips tie_tack,tiepin,scarfpin
  tiercel,tercel,tercelet tiger_lily,devil_lily,kentan tights,leotards tiglon,tigon
  tilt_top_table,tip_top_table,tip_table timber_rattlesnake,banded_rattlesnake timber_wolf,grey_wolf,gray_wolf
  time_bomb,infernal_machine time_delay_measuring_instrument,time_delay_measuring_system timepiece,horologe
  timpani,kettledrum,tympani tin_plate,tinplate tineid,tineid_moth tineoid,tineoid_moth tinfoil,tin_foil tinsmith,tinner
  tippler,social_drinker tipu,tipu_tree,yellow_jacaranda tire_chain,snow_chain tire_iron,tire_tool tit,titty
  titanium_dioxide,titanium_oxide,titanic_oxide,titania titanosaur,titanosaurian titi,buckwheat_tree titterer,giggler
  toadflax,butter_and_eggs,wild_snapdragon toastmaster,symposiarch tobacco,baccy tobacco_hornworm,tomato_worm
  tobacco_moth,cacao_moth tobacco_shop,tobacconist_shop toby,toby_jug,toby_fillpot_jug tocsin,warning_bell
  toddler,bambino toff,nob tofu,bean_curd toggle_switch,toggle,on_off_switch togs,threads,duds
  toilet,lavatory,lav,john,privy toilet_bag,sponge_bag toilet_kit,travel_kit toilet_powder,bath_powder,dusting_powder
  toilet_soap,face_soap,bath_soap toilet_tissue,toilet_paper,bathroom_tissue toilet_water,eau_de_toilette
  toiletry,toilet_articles tollbooth,tolbooth,tollhouse toller,bell_ringer,ringer tollgate,tollbar
  tollkeeper,tollman,tollgatherer,toll_collector,toll_taker,toll_agent tolu,balsam_of_tolu,tolu_balsam
  tolu_tree,tolu_balsam_tree toluene,methylbenzene tom,tomcat tomatillo,miltomate,purple_ground_cherry,jamberry
  tomato_hornworm,potato_worm tombac,tombak,tambac tomboy,hoyden tone_arm,pickup_arm tongs,pair_of_tongs
  tongue,lingua,glossa tongue_worm,pentastomid tonguefish,tongue_fish tongueflower,tongue_flower
  tonic_water,quinine_water tonka_bean,coumara_nut tonsil,palatine_tonsil,faucial_tonsil,tonsilla
  toolbox,tool_chest,tool_cabinet,tool_case toolshed,toolhouse tooth_powder,toothpowder tooth_shell,tusk_shell
  toothache_tree,sea_ash top_quark,truth_quark topaz,false_topaz,common_topaz topgallant,topgallant_sail
  tophus,chalkstone topminnow,poeciliid_fish,poeciliid,live_bearer topsoil,surface_soil tormentor,persecutor
  tort_feasor,tortfeasor tortoiseshell_cat,calico_cat tortricid,tortricid_moth torus,tore tosser,jerk_off,wanker
  tote,carryall,holdall,tote_bag touch_screen,touchscreen tough_guy,plug_ugly toupee,toupe
  touraco,turaco,turacou,turakoo touring_car,phaeton tourist,holidaymaker tourist_class,third_class tout,ticket_tout
  tovarich,tovarisch tow_truck,tow_car towel_rack,towel_horse towel_rail,towel_bar toweling,towelling
  tower_mustard,tower_cress tower_of_strength,pillar_of_strength towline,towrope,towing_line,towing_rope townie,towny
  towpath,towing_path toxic_waste,toxic_industrial_waste toy,plaything toy_box,toy_chest toyon,tollon
  tracheal_vein,vena_trachealis trachodon,trachodont tracing,trace track,course trade_rat,bushytail_woodrat
  trade_unionist,unionist,union_member trader,bargainer,dealer,monger traditionalist,diehard
  traffic_circle,rotary,roundabout traffic_island,safety_island,safety_isle,safety_zone trail_bike,dirt_bike
  trailer,house_trailer trailer_camp,trailer_park trailer_truck,tractor_trailer,trucking_rig,articulated_lorry,semi
  trailing_arbutus,mayflower train,railroad_train
  train_station,railway_station,railroad_station,railroad_terminal,train_depot
  trainman,railroader,railroad_man,railwayman,railway_man traitor,treasonist tram,tramcar tramline,streetcar_track
  trammel_net,trammel tramp,hobo tramway,aerial_tramway,cable_tramway,ropeway
  tranquilizer,tranquillizer,tranquilliser,antianxiety_agent,ataractic_drug,ataractic_agent,ataractic
  transaminase,aminotransferase,aminopherase transdermal_patch,skin_patch transducing_vector,gene_delivery_vector
  transferer,transferrer transferrin,beta_globulin,siderophilin transistor,junction_transistor,electronic_transistor
  translator,transcriber transmission,transmission_system transom,transom_window,fanlight
  transparent_substance,translucent_substance transportation_system,transportation transporter,car_transporter
  transposon,jumping_gene transsexual,transexual transudate,transudation transverse_sinus,sinus_transversus
  transversus_abdominis_muscle,transverse_muscle_of_abdomen,musculus_transversalis_abdominis,transversus_abdominis
  transvestite,cross_dresser trapezium,trapezium_bone,os_trapezium
  trapezius,trapezius_muscle,cowl_muscle,musculus_trapezius trapezoid,trapezoid_bone,os_trapezoideum
  trash_can,ashcan,wastebin,ash_bin,ashbin,trash_barrel trave,traverse,crossbeam,crosspiece traveler,traveller
  traveling_salesman,travelling_salesman,commercial_traveler,commercial_traveller,roadman,bagman
  trawl,trawl_line,setline,trotline trazodone,trazodone_hydrochloride treacle,golden_syrup treadwheel,tread_wheel
  treasurer,financial_officer tree_mallow,velvetleaf,velvet_leaf tree_of_heaven,tree_of_the_gods tree_onion,top_onion
  tree_surgeon,arborist tree_swift,crested_swift tree_toad,tree_frog tree_tobacco,mustard_tree tree_tomato,tamarillo
  tree_wallaby,tree_kangaroo treenail,trenail,trunnel trellis,treillage trematode,trematode_worm
  trend_setter,taste_maker,fashion_arbiter trepan,trephine trey,three trial_attorney,trial_lawyer
  tribromoethanol,tribromoethyl_alcohol tributary,confluent triceps_brachii,musculus_triceps_brachii
  trichloroacetic_acid,trichloracetic_acid trichloroethylene,trichloroethane
  trichopterous_insect,trichopteran,trichopteron tricolor,tricolour
  tricolor_television_tube,tricolour_television_tube,tricolor_tube,tricolour_tube tricorn,tricorne
  tricuspid_valve,right_atrioventricular_valve tricycle,trike
  tricyclic,tricyclic_antidepressant,tricyclic_antidepressant_drug trifid_beggar_ticks,trifid_bur_marigold
  trifoliate_orange,trifoliata,wild_orange trigeminal,trigeminal_nerve,trigeminus,nervus_trigeminus,fifth_cranial_nerve
  triiodothyronine,liothyronine trillium,wood_lily,wake_robin trimming,trim,passementerie triolein,olein
  tripalmitin,glycerol_tripalmitate triple_cream,triple_creme
  triquetral,triquetral_bone,os_triquetrum,cuneiform_bone,pyramidal_bone triskelion,triskele
  trisodium_phosphate,trisodium_orthophosphate,tribasic_sodium_phosphate tristearin,glycerol_tristearate
  triviality,trivia,small_beer trochlear,trochlear_nerve,trochlearis,fourth_cranial_nerve
  trolleybus,trolley_coach,trackless_trolley trombonist,trombone_player
  trompillo,white_horse_nettle,prairie_berry,purple_nightshade,silverleaf_nightshade,silver_leaved_nightshade,silver_leaved_nettle
  troop_carrier,troop_transport trophy,prize tropic_bird,tropicbird,boatswain_bird
  troublemaker,trouble_maker,troubler,mischief_maker,bad_hat troubleshooter,trouble_shooter trouser_press,pants_presser
  trout_lily,amberbell truant,hooky_player truck,motortruck truck_farm,truck_garden trucker,truck_driver
  trudger,plodder,slogger true_flycatcher,flycatcher true_frog,ranid true_guava,guava_bush
  true_laurel,bay_laurel,bay_tree true_pepper,pepper_vine true_senna,tinnevelly_senna
  true_slime_mold,acellular_slime_mold,plasmodial_slime_mold,myxomycete true_tulipwood,whitewood,yellow_poplar
  true_vocal_cord,true_vocal_fold,inferior_vocal_cord,inferior_vocal_fold truffle,earthnut,earth_ball trump,trump_card
  trumpet,cornet trumpet_creeper,trumpet_vine trumpet_honeysuckle,coral_honeysuckle trumpeter,cornetist
  trumpetwood,trumpet_wood,trumpet_tree,snake_wood,imbauba truncheon,nightstick,billy,billystick,billy_club
  trundle_bed,trundle,truckle_bed,truckle trunk_line,trunk_route trustee,legal_guardian truth_serum,truth_drug
  tryptophan,tryptophane tsetse_fly,tsetse,tzetze_fly,tzetze,glossina tub_gurnard,yellow_gurnard
  tuba,bass_horn,sousaphone tube,tubing tubeless,tubeless_tire tuberosity,eminence tubocurarine,curare tufa,calc_tufa
  tufted_vetch,bird_vetch tugboat,tug,towboat tulip_tree,tulip_poplar,canary_whitewood tumble_dryer,tumble_drier
  tumbrel,tumbril tumor_necrosis_factor,tumour_necrosis_factor tuna,tuna_fish,tunny tuna_fish_salad,tuna_salad
  tung_tree,tung,tung_oil_tree tungsten,wolfram tungsten_steel,wolfram_steel tunica,adventitia
  tunicate,urochordate,urochord tupik,tupek,sealskin_tent turbinate_bone,turbinate,turbinal turf,sod,sward,greensward
  turkey_cock,tom_turkey turkey_leg,turkey_drumstick turnip_cabbage,swede,rutabaga_plant turnout,widening
  turpentine,gum_terpentine turpentine_camphor_weed,camphorweed,vinegarweed turtle_soup,green_turtle_soup
  turtleneck,polo_neck turtleneck_collar,polo_neck_collar tussah,tusseh,tussur,tussore,tusser
  tussock_bellflower,spreading_bellflower tutor,private_instructor tuxedo,dinner_jacket,tux,black_tie
  tv,television_receiver,television_set,tv_set,idiot_box,boob_tube,goggle_box tv_announcer,television_announcer
  twerp,twirp,twit twill,twill_weave twist_bit,twist_drill two_handed_saw,whipsaw,two_man_saw
  two_piece,two_piece_suit,lounge_suit two_toed_sloth,unau,unai two_year_old_horse,two_year_old tympanist,timpanist
  typewriter_paper,typing_paper tyrannosaur,tyrannosaurus tyrant,autocrat,despot tyrant_flycatcher,tyrant_bird
  tyrocidine,tyrocidin tyrolean,tirolean ukulele,uke ulna,elbow_bone ulnar_artery,arteria_ulnaris
  ulnar_nerve,cubital_nerve,nervus_ulnaris ulnar_vein,vena_ulnaris ultramarine,ultramarine_blue
  ultramicroscope,dark_field_microscope ultraviolet_lamp,ultraviolet_source umbellifer,umbelliferous_plant
  umbilical_cord,umbilical umbilical_vein,vena_umbilicalis umbrella_fern,fan_fern umbrella_magnolia,elkwood,elk_wood
  umpire,ump underachiever,underperformer,nonachiever underbelly,underbody undercoat,underseal
  undergarment,unmentionable undergraduate,undergrad underwear,underclothes,underclothing
  undescended_testis,undescended_testicle uneven_parallel_bars,uneven_bars unfastener,untier
  unfortunate,unfortunate_person unguiculate,unguiculate_mammal ungulate,hoofed_mammal unicycle,monocycle
  unit_of_ammunition,one_shot universal_agent,general_agent universal_joint,universal
  universe,existence,world,cosmos,macrocosm unleaded_gasoline,unleaded_petrol unpleasant_person,disagreeable_person
  unpleasant_woman,disagreeable_woman upbraider,reprover,reproacher,rebuker upholder,maintainer,sustainer
  upland_sandpiper,upland_plover upper_berth,upper upper_jaw,upper_jawbone,maxilla,maxillary upright,vertical
  upset,swage upside_down_cake,skillet_cake uraninite,pitchblende uranyl,uranyl_group,uranyl_radical urea,carbamide
  urethral_orifice,external_orifice urethral_sphincter,musculus_sphincter_urethrae urine,piss,pee,piddle,weewee
  urobilinogen,stercobilinogen
  urogenital_system,urogenital_apparatus,urinary_system,urinary_apparatus,genitourinary_system,genitourinary_apparatus,systema_urogenitale,apparatus_urogenitalis
  uropygial_gland,preen_gland used_car,secondhand_car usher,doorkeeper usurer,loan_shark,moneylender,shylock
  usurper,supplanter utahraptor,superslasher uterine_artery,arteria_uterina uterine_cervix,cervix_uteri
  uterine_tube,oviduct uterus,womb utilizer,utiliser utricle,utriculus utterer,vocalizer,vocaliser
  vacationer,vacationist vaccine,vaccinum vacuum_cleaner,vacuum vacuum_flask,vacuum_bottle vacuum_gauge,vacuum_gage
  vacuum_tube,thermionic_vacuum_tube,thermionic_tube,electron_tube,thermionic_valve vaginal_artery,arteria_vaginalis
  vagrant,drifter vagus,vagus_nerve,nervus_vagus,pneumogastric,pneumogastric_nerve,tenth_cranial_nerve,wandering_nerve
  valedictorian,valedictory_speaker valeric_acid,pentanoic_acid valet,valet_de_chambre valley,vale
  valley_oak,valley_white_oak valvule,valvelet,valvula vambrace,lower_cannon vampire,lamia vampire_bat,true_vampire_bat
  vanadium_pentoxide,vanadic_acid vandyke_beard,vandyke vapor,vapour vapor_lock,vapour_lock vaporizer,vaporiser
  vaquero,buckaroo,buckeroo variegated_horsetail,variegated_scouring_rush varietal,varietal_wine variety_meat,organs
  variola_major,variola_major_virus variola_minor,variola_minor_virus variola_virus,smallpox_virus
  vas_deferens,ductus_deferens vascular_bundle,vascular_strand,fibrovascular_bundle vascular_plant,tracheophyte
  vascular_ray,medullary_ray vasoconstrictor,vasoconstrictive,pressor vasodilator,vasodilative
  vasopressin,antidiuretic_hormone vassal,liege,liegeman,liege_subject,feudatory vat_dye,vat_color vault,burial_vault
  vaulter,pole_vaulter,pole_jumper vaulting_horse,long_horse,buck veal,veau veal_parmesan,veal_parmigiana
  veal_roast,roast_veal veil,head_covering vein,vena,venous_blood_vessel velour,velours
  velvet_bent,velvet_bent_grass,brown_bent,dog_bent velvetweed,butter_print
  venae_labiales_anteriores,anterior_labial_veins venae_labiales_posteriores,posterior_labial_veins
  venation,venous_blood_system vendor,seller,marketer,vender,trafficker veneer,veneering venogram,phlebogram
  vent,venthole,vent_hole ventilation,ventilation_system,ventilating_system
  ventral_root,ventral_horn,anterior_root,anterior_horn ventricle,heart_ventricle venturer,merchant_venturer
  venule,venula,capillary_vein veranda,verandah,gallery verbena,vervain verbena_family,vervain_family
  verd_antique,verde_antique vermifuge,anthelmintic,anthelminthic,helminthic vermillion_rockfish,rasher
  vermis,vermis_cerebelli vernier_caliper,vernier_micrometer vernier_scale,vernier vernix,vernix_caseosa
  veronica,speedwell vertebral_artery,arteria_vertebralis vertebral_vein,vena_vertebralis vertebrate,craniate
  vertebrate_foot,pedal_extremity vertical_stabilizer,vertical_stabiliser,vertical_fin,tail_fin,tailfin
  vervet,vervet_monkey very_important_person,high_up,dignitary,panjandrum,high_muckamuck vesical_vein,vena_vesicalis
  vesicant,vesicatory vesicle,cyst vespertilian_bat,vespertilionid vespid,vespid_wasp vest,waistcoat
  vestibular_apparatus,vestibular_system vestibular_vein,vena_vestibularis vestry,sacristy vesuvianite,vesuvian,idocrase
  vet,veterinary,veterinary_surgeon veteran,veteran_soldier vial,phial,ampule,ampul,ampoule vibist,vibraphonist
  vibraphone,vibraharp,vibes vibrio,vibrion victimizer,victimiser victualer,victualler video_recording,video
  videodisk,videodisc viewfinder,view_finder viewgraph,overhead vigil_light,vigil_candle vigilante,vigilance_man
  villain,scoundrel vinaigrette,sauce_vinaigrette vinegar_eel,vinegar_worm vineyard,vinery
  vinifera,vinifera_grape,common_grape_vine vintner,wine_merchant vinyl,vinyl_group,vinyl_radical
  vinyl_polymer,vinyl_resin,polyvinyl_resin viola_da_gamba,gamba,bass_viol violator,lawbreaker,law_offender
  violin,fiddle violinist,fiddler virginal,pair_of_virginals viricide,virucide virility_drug,anti_impotence_drug
  viroid,virusoid virtual_memory,virtual_storage viscacha,chinchillon viscera,entrails,innards viscometer,viscosimeter
  vise,bench_vise visitor,visitant visor,vizor visual_area,visual_cortex visual_purple,rhodopsin,retinal_purple
  visualizer,visualiser vital_organ,vitals vital_principle,life_principle vitalizer,vitaliser,animator
  vitreous_humor,vitreous_humour,vitreous_body vitriol,oil_of_vitriol,sulfuric_acid,sulphuric_acid
  viverrine,viverrine_mammal vocal_cord,vocal_fold,vocal_band,plica_vocalis volcanic_crater,crater vole,field_mouse
  voltaic_battery,galvanic_battery voltaic_cell,galvanic_cell,primary_cell voltaic_pile,galvanic_pile
  volunteer,military_volunteer,voluntary voluptuary,sybarite vomiter,spewer vomitus,barf
  vortex_vein,vorticose_vein,vena_vorticosum voter,elector voucher,verifier vox_angelica,voix_celeste
  vulcanizer,vulcaniser vulgarizer,vulgariser wading_bird,wader wagon,waggon wagoner,waggoner
  wagonwright,waggonwright,wainwright waif,street_child wainscot,dado wainscoting,wainscotting waist,waistline
  waist_pack,belt_bag waiting_room,waiting_area wake_board,wakeboard waker,rouser,arouser wale,strake
  walk_up_apartment,walk_up walkie_talkie,walky_talky walking_fern,walking_leaf walkingstick,stick_insect
  walkway,walk,paseo wall_creeper,tichodrome wall_rue,wall_rue_spleenwort
  wall_socket,wall_plug,electric_outlet,electrical_outlet,electric_receptacle wallaby,brush_kangaroo
  wallboard,drywall,dry_wall wallet,billfold,notecase,pocketbook walleye,walleyed_pike,jack_salmon
  wallpaperer,wall_paperer walrus_mustache,walrus_moustache wampum,peag,wampumpeag wanter,needer war_god,god_of_war
  warehouse,storage_warehouse warehouser,warehouseman warhead,payload warplane,military_plane warren,rabbit_warren
  warrigal,warragal warship,war_vessel,combat_ship washbasin,washbowl washcloth,washrag,face_cloth washerman,laundryman
  washing_machine,automatic_washer washstand,wash_hand_stand washwoman,washerwoman,laundrywoman,laundress
  wassailer,carouser waste_material,waste_matter,waste_product wastepaper_basket,waste_paper_basket,circular_file
  wastrel,waster watch_chain,watch_guard watchband,watchstrap,watch_bracelet watchmaker,horologist,horologer
  watchman,security_guard water_avens,chocolate_root water_boatman,boat_bug water_buffalo,water_ox
  water_cannon,watercannon water_carpet,water_mat water_chestnut,water_chestnut_plant water_chevrotain,water_deer
  water_chinquapin,yanquapin water_clock,clepsydra water_closet,loo water_crowfoot,water_buttercup
  water_dropwort,hemlock_water_dropwort water_faucet,water_tap,hydrant water_gauge,water_gage
  water_heater,hot_water_heater,hot_water_tank water_hickory,bitter_pecan,water_bitternut water_hyacinth,water_orchid
  water_locust,swamp_locust water_moccasin,cottonmouth,cottonmouth_moccasin water_oak,possum_oak
  water_of_crystallization,water_of_crystallisation,water_of_hydration water_pistol,water_gun,squirt_gun,squirter
  water_shamrock,buckbean,bogbean,bog_myrtle,marsh_trefoil water_shield,water_target water_star_grass,mud_plantain
  water_strider,pond_skater,water_skater water_table,groundwater_level water_vapor,water_vapour water_wagon,water_waggon
  water_witch,rhabdomancer watercolorist,watercolourist waterfowl,water_bird,waterbird watering_can,watering_pot
  waterskin,water_skin waterwheel,water_wheel waveguide,wave_guide waverer,vacillator,hesitator,hesitater
  waxmallow,wax_mallow,sleeping_hibiscus wayfaring_tree,twist_wood,twistwood ways,shipway,slipway wayside,roadside
  weakling,wuss weapon,weapon_system weaponry,arms,implements_of_war,weapons_system,munition
  weapons_plutonium,weapon_grade_plutonium weather_deck,shelter_deck weather_map,weather_chart
  weather_satellite,meteorological_satellite weather_strip,weatherstrip,weather_stripping,weatherstripping
  weatherman,weather_forecaster weathervane,weather_vane,vane,wind_vane weaverbird,weaver_finch
  webbing_clothes_moth,webbing_moth wedding_cake,bridecake wedding_ring,wedding_band weeper,crier
  weight,free_weight,exercising_weight weightlifter,lifter weirdo,weirdie,weirdy,spook weka,maori_hen,wood_hen
  welcher,welsher welfare_case,charity_case well_point,wellpoint werewolf,wolfman,lycanthrope,loup_garou
  western,western_sandwich western_blackberry,western_dewberry western_fence_lizard,blue_belly
  western_grey_squirrel,western_gray_squirrel western_hemlock,west_coast_hemlock western_larch,western_tamarack
  western_mugwort,white_sage,prairie_sage western_ragweed,perennial_ragweed western_red_cedar,red_cedar,canoe_cedar
  western_wheatgrass,bluestem_wheatgrass westland_pine,silver_pine wet_nurse,wetnurse,amah
  wetting_agent,wetter,surfactant,surface_active_agent whacker,whopper whale_oil,train_oil whale_sucker,whalesucker
  whalebone,baleen wheatgrass,wheat_grass wheatworm,wheat_eel,wheat_eelworm wheedler,coaxer wheel_tree,firewheel_tree
  whey,milk_whey whiffletree,whippletree,swingletree whiner,complainer,moaner,sniveller,bellyacher,grumbler
  whip_snake,whipsnake whippersnapper,jackanapes whipping_cream,light_whipping_cream whipping_top,whip_top
  whipstitch,whipping,whipstitching whiptail,whiptail_lizard whirligig,teetotum,spinning_top
  whisker,vibrissa,sensory_hair whiskey,whisky whiskey_neat,whisky_neat whiskey_on_the_rocks,whisky_on_the_rocks
  whiskey_sour,whisky_sour whispering_gallery,whispering_dome whistle_blower,whistleblower
  whistle_stop,flag_stop,way_station white_baneberry,white_cohosh,white_bead white_beech,red_beech white_beer,wheat_beer
  white_bellied_swallow,tree_swallow white_bread,light_bread white_campion,evening_lychnis,white_cockle
  white_clover,dutch_clover,shamrock white_croaker,queenfish white_dogtooth_violet,blonde_lilian
  white_dwarf,white_dwarf_star white_flag,flag_of_truce white_footed_mouse,vesper_mouse
  white_fringed_orchis,white_fringed_orchid white_globe_lily,white_fairy_lantern white_hellebore,bugbane
  white_hope,great_white_hope white_lead,ceruse,lead_carbonate white_leather,whit_leather white_lettuce,cankerweed
  white_lupine,field_lupine,wolf_bean white_mallee,congoo_mallee white_matter,substantia_alba white_metal,bearing_metal
  white_poplar,white_aspen,abele,aspen_poplar,silver_leaved_poplar white_potato,white_potato_vine
  white_rice,polished_rice white_sauce,bechamel_sauce,bechamel white_snakeroot,white_sanicle
  white_stringybark,thin_leaved_stringybark white_sweet_clover,white_melilot
  white_tail,whitetail,white_tailed_deer,whitetail_deer white_tailed_jackrabbit,whitetail_jackrabbit
  white_trash,poor_white_trash white_water,whitewater white_yam,water_yam whitebark_pine,whitebarked_pine
  whited_sepulcher,whited_sepulchre whitehead,milium whitethorn,may whitetip_shark,reef_whitetip_shark
  whitey,honky,honkey,honkie whitlow_grass,shadflower,shad_flower whizbang,whizzbang,whizbang_shell
  whole_wheat_flour,graham_flour,graham,whole_meal_flour whooping_crane,whooper
  whorehouse,brothel,bordello,bagnio,house_of_prostitution,house_of_ill_repute,bawdyhouse,cathouse,sporting_house
  whoremaster,whoremonger whydah,whidah,widow_bird wickerwork,caning wicket_door,wicket_gate wickiup,wikiup
  wicopy,ropebark wide_angle_lens,fisheye_lens widebody_aircraft,wide_body_aircraft,wide_body,twin_aisle_airplane
  widgeon,wigeon widow,widow_woman widower,widowman wiener_roast,weenie_roast wife,married_woman
  wild_basil,cushion_calamint wild_boar,boar wild_calla,water_arum wild_cinnamon,white_cinnamon_tree
  wild_crocus,prairie_anemone,blue_tulip wild_garlic,wood_garlic wild_geranium,spotted_cranesbill
  wild_hyacinth,wood_hyacinth,bluebell,harebell wild_indigo,false_indigo wild_lupine,sundial_lupine
  wild_madder,white_madder,white_bedstraw wild_man,feral_man wild_mango,dika,wild_mango_tree
  wild_medlar,wild_medlar_tree,medlar wild_oat,wild_oat_grass wild_pansy,heartsease,love_in_idleness wild_parsnip,madnep
  wild_plum,wild_plum_tree wild_potato_vine,wild_sweet_potato_vine,manroot,scammonyroot wild_quinine,prairie_dock
  wild_raspberry,framboise wild_red_oat,animated_oat wild_rosemary,marsh_tea wild_sage,wild_clary,vervain_sage
  wild_sarsaparilla,false_sarsaparilla,wild_sarsparilla wild_spurge,flowering_spurge wild_strawberry,wood_strawberry
  wild_thyme,creeping_thyme wild_wheat,wild_emmer wild_yellow_lily,meadow_lily,wild_meadow_lily wildcat_well,wildcat
  wildflower,wild_flower willow,willow_tree willowware,willow_pattern wimp,crybaby winch,windlass wind_chime,wind_bell
  wind_farm,wind_park,wind_energy_facility wind_instrument,wind wind_poppy,flaming_poppy windbreak,shelterbelt
  windmill_grass,creeping_windmill_grass window_dresser,window_trimmer window_oyster,windowpane_oyster,capiz
  windshield,windscreen windshield_wiper,windscreen_wiper,wiper_blade wine,vino wine_bucket,wine_cooler
  wine_cask,wine_barrel wine_palm,jaggery_palm,kitul,kittul,kitul_tree,toddy_palm wing_case,elytron
  wing_screw,butterfly_nut,thumbnut winged_bean,winged_pea,goa_bean,goa_bean_vine winged_elm,wing_elm
  wingstem,golden_ironweed,yellow_ironweed,golden_honey_plant winter_cherry,bladder_cherry
  winter_crookneck,winter_crookneck_squash winter_hazel,flowering_hazel winter_heath,spring_heath
  winter_melon,honeydew_melon,winter_melon_vine winter_squash,winter_squash_plant wintergreen,pyrola
  wintergreen_oil,oil_of_wintergreen wiper_arm,contact_arm wire_gauge,wire_gage
  wire_matrix_printer,wire_printer,stylus_printer wirehair,wirehaired_terrier,wire_haired_terrier
  wireless_local_area_network,wireless_fidelity wiretapper,phone_tapper wirework,grillwork
  wise_guy,smart_aleck,wiseacre,wisenheimer,weisenheimer wisent,aurochs wishbone,wishing_bone wisteria,wistaria
  witch_broom,hexenbesen,staghead witch_elm,wych_elm witch_hazel_plant,wych_hazel_plant
  witchgrass,witch_grass,old_witchgrass,old_witch_grass,tumble_grass witness,witnesser witness_box,witness_stand
  wizard,adept,sensation,maven,mavin,virtuoso,hotshot,superstar,whiz,whizz,wiz wolf_pup,wolf_cub
  wolf_spider,hunting_spider wolffish,wolf_fish wolframite,iron_manganese_tungsten wolfsbane,wolfbane woman,adult_female
  woman_chaser,skirt_chaser womanizer,womaniser,philanderer won_ton,wonton wonder_boy,golden_boy wood_anemone,snowdrop
  wood_duck,summer_duck,wood_widgeon wood_fern,woodfern wood_ibis,wood_stork wood_pigeon,cushat
  wood_rabbit,cottontail,cottontail_rabbit wood_sugar,xylose wood_swallow,swallow_shrike
  wood_vise,woodworking_vise,shoulder_vise woodcarver,carver woodcut,wood_engraving wooden_leg,pegleg
  woodhewer,woodcreeper,wood_creeper woodlouse,slater woodpecker,peckerwood woodsman,woodman
  woodwaxen,dyeweed,greenweed,woadwaxen woodwind,woodwind_instrument woody_plant,ligneous_plant woof,weft,pick
  wool_fat,wool_grease woolly_aphid,woolly_plant_louse woolly_bear,woolly_bear_caterpillar woolly_daisy,dwarf_daisy
  woolly_mammoth,northern_mammoth wooly_lip_fern,hairy_lip_fern wop,dago,ginzo,greaseball work,piece_of_work
  work_camp,prison_farm work_clothing,work_clothes workbasket,workbox,workbag workbench,work_bench workboard,work_board
  workman,workingman,working_man,working_person worktable,work_table worldly_possession,worldly_good
  worm_fence,snake_fence,snake_rail_fence wormwood_oil,absinthe_oil wormwood_sage,prairie_sagewort
  worrier,fuss_budget,fusspot,worrywart wreath,coronal,chaplet,lei wren,jenny_wren wrestler,matman
  wrist,carpus,wrist_joint,radiocarpal_joint,articulatio_radiocarpea wrist_pin,gudgeon_pin wristlet,wrist_band
  write_in_candidate,write_in writer,author writing_table,escritoire,secretaire wrongdoer,offender wrymouth,ghostfish
  wyvern,wivern xanthophyll,xanthophyl,lutein xerox,xerox_copy xylene,xylol xylophone,marimba yacca,yacca_podocarp
  yacht,racing_yacht yachtsman,yachtswoman yam_bean,potato_bean yanker,jerker yard,grounds,curtilage yard_bird,yardbird
  yard_goods,piece_goods yarder,yard_donkey yardgrass,yard_grass yardmaster,trainmaster,train_dispatcher
  yardstick,yard_measure yarmulke,yarmulka,yarmelke yarrow,milfoil yashmak,yashmac yautia,tannia,spoonflower,malanga
  yeast,barm yellow_bedstraw,yellow_cleavers yellow_bells,whispering_bells yellow_bile,choler
  yellow_bristlegrass,yellow_bristle_grass,yellow_foxtail,glaucous_bristlegrass yellow_chamomile,golden_marguerite
  yellow_cypress,yellow_cedar yellow_foxglove,straw_foxglove yellow_globe_lily,golden_fairy_lantern
  yellow_iris,yellow_flag,yellow_water_flag yellow_jasmine,yellow_jessamine,evening_trumpet_flower
  yellow_loosestrife,garden_loosestrife yellow_marrow,yellow_bone_marrow yellow_ocher,yellow_ochre
  yellow_rocket,rockcress,rocket_cress yellow_shafted_flicker,yellowhammer yellow_trumpet,yellow_pitcher_plant,trumpets
  yellow_warbler,golden_warbler,yellowbird yellowbelly_marmot,rockchuck yellowfin,yellowfin_tuna
  yellowfin_croaker,surffish,surf_fish yellowtail,yellowtail_snapper yeoman,yeoman_of_the_guard,beefeater
  yogurt,yoghurt,yoghourt yokel,rube,hick,yahoo,hayseed,bumpkin,chawbacon
  yolk_sac,vitelline_sac,umbilical_vesicle,vesicula_umbilicus young_buck,young_man young_person,youth,younker
  youth_hostel,student_lodging zabaglione,sabayon zealot,drumbeater zebra_tailed_lizard,gridiron_tailed_lizard
  ziggurat,zikkurat,zikurat zigzag_goldenrod,broad_leaved_goldenrod zinc_blende,blende,sphalerite
  zinc_oxide,flowers_of_zinc zinc_sulfate,zinc_sulphate,white_vitriol,zinc_vitriol zinc_sulfide,zinc_sulphide
  zinnia,old_maid_flower zircon,zirconium_silicate zirconium_oxide,zirconia,zirconium_dioxide zither,cither,zithern
  zombi_spirit,zombie_spirit zombie,living_dead zone,zona zonule,zonula zoo,menagerie,zoological_garden
  zoologist,animal_scientist zoomastigote,zooflagellate zwieback,rusk,twice_baked_bread
  zygoma,zygomatic_arch,arcus_zygomaticus zygote,fertilized_ovum
nouns: |
  abandonment abbot abdomen ability ablation abo abode abolitionist abortion abscess absence absorption abstraction
  absurdity abundance abyss academy acceleration accelerator accent acceptance access accessory accident accompaniment
  accomplishment accordance account accounting accreditation accretion accumulation accuracy accusation ace acetone
  acetonemia achievement acid acquaintance acquiescence acquisition acre acreage acres act acting action activism
  activity actor actress actuality adam addition additive address adequacy adherence adherent adhesive adjective
  adjournment adjunct adjustment administration administrator admiration admission admonition adolescence adoption adult
  adulterer advantage adventure adverb advertisement advertising advice aegean aeration aerator aerosol affair affairs
  affection affiliation affluence africa afternoon age agency agenda agent agglomeration agglutination agglutinin
  aggression aggressiveness aggressor agony agreement agriculture aid aide ailment aim air aircraft airplane airport
  airs airspeed airway aisle alabama alabaster alarm alaska albany album albumin alcohol alertness algae alibi
  alienation alignment alkali allegation allegory alligator allocation allotment allowance allusion ally aloes
  alteration altercation alternative altitude aluminum alveolus amateur amazement ambassador ambiguity ambition
  ambulance ambush amendment america americana ammo ammunition amount amp amplitude amsterdam amusement anabaptist
  anachronism anaconda analogy analysis analyst anarchy anastomosis anatomy ancestor ancestry anchor andrena anecdote
  anemia angel anger angle angst anguish animal anion anionic ankle annihilation anniversary announcement annoyance
  anode answer ant antagonism antagonist antecedent antelope antenna anthropologist anthropology antibody anticipation
  antigen antipathy antiserum anxiety aorta apache apartment apex apology apothecary apparatus appeal appearance
  appendix appetite applause applicability applicant application appointee appointment appreciation apprehension
  apprentice approach appropriation approval approximation april apron aptitude arc archbishop architect architecture
  arctic ardor area argon argument arianist aristocracy aristotle arithmetic arkansas arm armadillo armchair armor
  armpit arms army arrangement array arrival arrow arroyo art arteriole arteriolosclerosis artery arthritis article
  artillery artist arts ash asia aspect aspiration ass assassin assault assemblage assembly assent assertion assessment
  assessor asset assignee assignment assistance assistant association assumption assurance assyrian asterisk
  astonishment asynchrony athabascan athlete atlanta atlantic atmosphere atom atrophy attachment attack attacker
  attainment attempt attendance attendant attention attic attire attitude attorney attraction audacity audience audit
  auditorium aug august aunt aureomycin austin australia authenticity author authorities authority authorization auto
  autofluorescence automation automobile autumn auxiliary availability avocado avoidance award awareness awe axe axis
  babe baby bachelor backbend backbone backer background backing backstage backwoods backyard bacon bacteria badge
  badness bag balance ball ballad ballet balloon ballot ballplayer ballroom baltimore balustrade banana band bandage
  bandit bang banging banister bank banker bankruptcy banner banquet banshee banter baptist bar barbell bargain barge
  bark barley barn barnyard barrage barrel barricade barrier bartender baseball basement basin basis basket basketball
  bass bastard bat bath bathing bathrobe bathroom bathtub baton battalion batter battery batting battle battlefield
  bavaria bay bayonet beach beachhead beak beam bean beard bearer bearing beast beauty bed bedding bedroom bee beebread
  beech beef beer beginning behalf behavior being belch belching belief believer bell belly belt bench beneficiary
  benefit bequest bereavement berlin bern berry berth besieger betrayal beverage bevy bible bibliography biceps bicycle
  bill bin binding bioassay biography biology biomedicine biopsy bird birefringence birmingham birth birthday biscuit
  bishop bit bitterness blackberry blackboard blackmailer blackness blackout blade blanket blaze blindness bloat blob
  block blockade blonde blood bloodhound bloodshed bloodstream bloom blooming blossom blot blow blower blowing bludgeon
  blues bluff blunder blur bluster board boarding boat boating boatswain body bodybuilder bolt bomb bomber bombing
  bombproof bombus bond bone bonfire bonnet book bookcase booker booking bookshelf boost boot booth bootlegger border
  boredom borough bosom boss boston bottle bottom bough bouncing boundary bounds bouquet bourbon bout bow bowl box
  boxcar boy boyhood bracing brain brake brakes bramble branch brand brandy brass bravado brazil bread breadth breakdown
  breakfast breakthrough breakup breakwater breast breath breathing breed breeze brevity brick bricklaying bride bridge
  bridle briefcase brier brigade brigadier brightness brilliance bristle britain broadcast broadcasting broadening
  broadway bronc bronchiole bronchus bronze brood brooding brook brooklyn broom brothel brother brotherhood brow brush
  brushing brutality brute bubble buckboard bucket buckle buckskin bud buddha buddy budget buff buffalo buffer buggy
  bugle builder building buildup bulb bulge bulk bull bullet bulletin bum bumblebee bunch bundle bunk bunkmate burden
  bureau bureaucracy burglary burial burma burr burrow bus busboy bush bushel business businessman butter button buying
  cab cabana cabin cabinet cable cadenza cadre cafe cafeteria cage cake calamity calcium calculation calendar calf
  caliber calibration california caller calmness calving camera camp campaign camper campfire camping campus canada
  cancellation cancer candidate candle cane cannon canon canteen canvas canyon cap capability capacitor capacity cape
  capillary capital capitalism capsule captain captive captivity car carbine carbon carcass card cardinal career
  carelessness cargo carpenter carpentry carpet carriage carrier cart cartoon cartoonist cartridge cartwheel carving
  case cash castle castroism cat catalog catalogue catastrophe catcall catcher category catharsis cathedral catheter
  cathode catholic catholicism catkin cattle cattleman caution cavalry cavalryman cave cavern ceiling celebrant
  celebration cell cellar cellulose cement cemetery cent center centerfield centimeter centrifugation century ceremony
  certainty certificate certification ceylon chagrin chain chair chairman chamber chambermaid champagne champion
  championship chance chandelier change channel chaos chapel chapter character characteristic characterization charcoal
  charge charger charity charm chart charter check checkbook checklist cheek cheer cheering cheese chemist chemistry
  chest cheyenne chicago chick chicken chieftain child childhood chill chimney chin china chip chiropractor chisel
  chloride chlorine chlorothiazide choice choir cholesterol chord chore choreography chorine chorus christ christianity
  christmas chromatography chrome chromium chunk church churchyard chute cigar cigarette cinch cincinnati circle circuit
  circulation circumstance circumstances circus citation citizen city civilization claim claimant clam clamor clamshell
  clangor clapping clarity clash class classification classroom clatter clause claw clay cleaner cleaning clearing
  clearness cleft clergy clergyman clerk cleveland cliche client cliff climate climax clip clock clod closet closeup
  closing cloth clothes clotheshorse clothing cloud clown club clubhouse cluck clue clump cluster coach coal coast coat
  cockpit coconut code codification coefficient coexistence coffee coffin cohesion coin coincidence coldness
  collaboration collage collar colleague collection collector college collision collusion colon colonel colony color
  colorado colors colt columbus column comb combat combination combustion comeback comedian comedy comfort comforts
  coming command commander commandment commando comment commentary commentator commerce commission commissioner
  commitment committee committeeman commodity commonwealth commotion commune communication communion communism communist
  community commuter commuting companion company comparison compartment compass compassion compensation competence
  competition competitor complaint complement completeness completion complexity complication complicity compliment
  component composer composite composition compost composure compound comprehension compromise compulsion compulsive
  compulsivity computation computer comrade concentration concept conception conceptuality concern concert concerto
  concession concessionaire concierge conclusion concrete concurrence concussion condemnation condensation condescension
  condition conditioning conduction conductivity conductor cone confederacy conference confession confidant confidence
  configuration confinement confirmation conflict conformity confusion congestion congratulation congregation congress
  congressman conjugate conjunction connecticut connection connoisseur connotation conquest conscience consciousness
  consensus consent consequence conservation conservatism consideration consistency consolation consolidation consonant
  conspiracy consternation constituent constitution construction consultant consultation consumer consumption contact
  container contamination contemplation contempt content contention contest context continent continuance continuation
  continuity continuum contortion contour contraception contraceptive contract contractor contradiction contrast
  contribution contributor contrivance control controller controlling controversy convection convenience convention
  conversation conversion convertible conveyor conviction cooking coolant cooling coolness coop cooperation coordination
  cop copenhagen copper copy coquette cord core corn corner coroner corporal corporation corps corpse corral correction
  correctness correlation correspondence correspondent corridor cortex cosmetics cosmos cost costume cottage cotton
  couch council counsel counseling counselor countenance counter counterpart counterpoint counting country countryman
  countryside county coup couple coupling coupon courage course court courtesy courtier courtyard cousin coverage cow
  coward cowardice cowboy cows coyness cps cracking cradle craft craftsman crash cream creation creativity creator
  creature credit credo creed creek crest crew crib crime criminal criminality crisis crispness criterion critic
  criticism crook crop crossroads crow crowd crown crudity cruelty crusade crusher crutch cry crystal cuba cube cubism
  culmination cult cultist cultivation culture cunning cup cupboard curb curbside cure curio curiosity currency current
  curriculum curtain curve cuss custom customer cutting cycle cyclist cyst cytoplasm czechoslovakia dad daddy dallas dam
  damage damnation dance dancer dancing danger danish daring darkness darling data date datum daughter dawn day daylight
  deacon deadline deadlock dealer death deathbed debate debility debris debt debut dec decade decay decedent
  deceleration december decency decision deck declaration decomposition decoration decorator decree decrement dedication
  deduction deed deer defeat defect defendant defender defense defiance deficiency definition deformation degree deity
  dejection deliberation delicacy delight delirium delivery deltoid demand demarcation demeanor democracy democrat demon
  demonstration demythologization denial denmark denomination density dentist denunciation denver department departure
  dependence dependency depletion deportee depravity depreciation depredation depression depth deputy dereliction
  derision derivation descent description desertion designation designer desire desk despair desperation despotism
  dessert destination destiny destruction detachment detail details detection detective detector detergency detergent
  determinant determination detroit developer development deviation device devil devotee devotion dew dexamethasone
  diabetic diagnosis diagram dialect dialectic dialogue dialysis diam diameter diamond diaphragm diarrhea diarrhoea
  diary dice dickens dictatorship dictionary dictum diet diethylstilbestrol difference differentiation difficulty
  diffusion dignity dilemma dilution dime dimension dimethylglyoxime din dinner dinnertime diplomacy diplomat dipole
  dipper direction director dirge dirt disability disadvantage disagreement disappearance disappointment disapproval
  disaster disbelief disc discharge discipline discomfort discontent discontinuity discourse discovery discrepancy
  discretion discrimination discussion disdain disease disenfranchisement disgrace disguise dish disintegration disk
  dislocation disloyalty dismay disobedience disorder dispatch displacement displeasure disposal disposition dispute
  disrepair dissatisfaction dissection dissent dissociation distance distaste distillation distinction distortion
  distraction distress distribution distributor district disturbance ditch divan dive diversion diversity divestiture
  dividend divinity division divorce dock doctor doctrine document documentary dog dogma doing dollar domain dominance
  domination dominion donation donor door doorman doorway dooryard dormitory dosage dose dot doubt dough dove downfall
  downpour downtown dowry dozen dozens drafting dragon drainage drama dramatist drapery draught drawer drawing dream
  dregs dress drink drinking driver driveway drizzle drone droplet drought drug drugstore drum drunkard drygoods duct
  duel duffer dugout dumbbell dung dungeon duplication duration dusk dust duty dweller dwelling eagerness ear earnings
  earth earthman earthquake easel east easter eating eccentric eccentricity echo eclipse ecliptic economics economist
  economy ecstasy edema edge edifice edition editor editorial education educator eeg effect effectiveness efficacy
  efficiency effluent effort egalitarianism egg eggs ego egotism egotist egypt ejection elaboration elasticity elation
  elbow elder election electricity electrocardiograph electrode electron electronics electroshock elegance element
  elephant elevation elevator elimination elite ellipsoid eluate elution emanation embankment embarrassment emblem
  emergence emergency emission emotion emotionalism emphasis emphysema empire employee employer employment enactment
  enclosure encouragement encroachment end endeavor ending endurance enemy energy enforcement engagement engine engineer
  engineering england english englishman enjoyment enlargement ensemble entanglement enterprise entertainment enthalpy
  enthusiasm entirety entity entrance entrepreneur entropy entry envelope environment enzyme epic epicenter epidemic
  epiphany epiphysis episode epithet epoch equality equation equilibrium equipment equivalent era errand error
  escalation escheat escritoire essay essence establishment estate esteem estimate etcetera eternity ethic ethos europe
  evacuation evaluation evangelism evaporation eve evening event evidence evil evolution exacerbation exaggeration
  examination example exasperation excavation excellence exception excess exchange excitability excitement exclamation
  exclusiveness excuse execution executioner executive executor exemption exercise exertion exhaustion exhibition
  exhortation existence expanse expansion expansiveness expectancy expectation expedition expenditure expense experience
  experiment experimentation experimenter expert expertise expiration explanation exploitation exploration explorer
  explosion exposition exposure expression expressiveness extension extent exterior extrapolation exultation eye eyebrow
  eyelid eyes eyesight fabric facade face facet facility facing fact faction factor factory faculty failure fairway
  fairytale faith falcon falloff fallout falsity fame familiarity family fan fanaticism fantasy farce fare farewell farm
  farmer farmhouse farming fascination fascism fashion fastball fate father fatigue fault favor favorite fear
  feasibility feast feat feather feature feb february fee feedback feeding feedlot feeling feelings fella fellow
  fellowship female fence fencing fermentation festival festivity fever fiat fiber fibrin fibrosis fiction field fiend
  fifties fig fighter fighting figure filing filling film finale financing finding finger fingerprint fingertip fire
  firearm firecracker firelight fireplace firework firing firm firmness fish fisherman fishing fist fitness flag flair
  flame flank flannel flare flash flashlight flask flatness flattery flatus flautist flavor flaw flesh flexibility
  flight floc flock flood floor florida florist flour flow flower flowering flu fluid fluorescein fluorescence fluoride
  flurry flux foam focus foe fog foil foliage folk folklore follower folly fondness food fool foolishness foot football
  footstep force forefinger foreground forehead foreigner foreman forerunner forest forgetfulness fork form formalism
  formation formula formulation fort fortitude fortress fortune foundation founder founding fountain fox foyer fracas
  fraction fractionation fragment frame framework france franchise fraternity fraud freak freedom freeman freeway
  freight french frenchman frenzy frequency freshman freshness friction friday friend friendship frieze fright fringe
  frog front frontage frontier frost fruit frustration fuel fulfillment fullback fullness fumes fun function functioning
  fund fundamentals funds funeral fur furnishings furniture furor fury fusion futility future gadfly gadget gag gage
  gaiety galaxy gallon gambling game gamut gang gangster gap garage garbage garden gardener garment garrison gas gassing
  gastrocnemius gate gatepost gathering gauss gee gelding gender generalist generalization generation generator genesis
  genius gentleman genus geologist geometry georgia german germanium germany gesture ghetto ghost ghoul giant gift
  gingham ginmill girl girlfriend glance gland glare glass glasses gleam gleaming glee glimpse globe globulin gloom
  glory glossary glove gloves glow glycerine glycerol gnp goal goat god goddess goitre goitrogen gold golf golfer goner
  goodness goods goose gospel gospels gossip gourmet governed government governor gown grace grade gradient graduation
  grain gram grandeur grandfather grandma grandmother granite granny grape grapevine graph graphite grappling grass
  grasshopper gratification grating gratitude grave gravel graveyard gravity grease greatcoat greatness greece greek
  greenland greeting grenade grief grievance grill grinding grinning grip grocer groove ground grounds group grouping
  grove grownup growth grub grudge grumbling guam guard guardian guerrilla guest guidance guilt guitar gulf gulping gum
  gun gunfire gunman gunner gunpowder gust gut guts gutter guy gym gymnast gymnastics habit habitat hair haircut half
  halfback hall hallmark hallway halo halogen hammer hand handbag handful handicap handkerchief handling hands handspike
  handstand handwriting happening happiness harbor hardship hardtack hardware harlem harm harmony harness harvard
  harvest haste hat hatching hatchway hatred haunch haversack havoc hawaii hawaiian hawk hay hazard haze head headache
  headland headlight headline headmaster headquarters headstand headwaters health heap hearing heart heartbeat hearth
  heat heating heaven heavens heaver heaviness hedge heel hegel height heights heir helium hell helm helper hem
  hemisphere hemoglobin hemorrhage hemosiderin hen herb herd heritage hero heroine heroism herpetologist hesitation
  heyday hideout hiding hierarchy highroad highway highwayman hike hill hillock hills hillside hilum hinge hip hissing
  historian history hitler hitter hive hobby holder hole holiday hollering hollow hollyhock hollywood holmes holocaust
  holster home homeland homer homesteader homogenate homogeneity honesty honey honeybee honeymoon honolulu honor honour
  hoof hoop horde horizon hormone horn horror horse horseback horseman hospital host hostess hostility hotel hound hour
  hours house household householder housekeeping housewife housing houston howl hub huckster hudson hue hulk humanism
  humanity humiliation humility humming humor humorist hunch hundred hungary hunger hunter hunting hurler hurricane
  husband hut hutment hydride hydrocarbon hydrogen hymn hyperemia hypertrophy hypocrisy hypocrite hypothalamus
  hypothesis hysteria icbm ice icebox iceland idea ideal idealist identification identity ideology idiom idiosyncrasy
  idiot idleness idler idol ignorance iliad illinois illness illumination illusion illustration illustrator image
  imagery imagination imbecile imitation immediacy immigrant immortality immunity impact impasse impatience imperialism
  impetus impinging implementation implication import importance imposition imprecation impression imprisonment
  improvement impulse impurity inability incarnation incentive inception inch incidence incident incipiency incitement
  inclination income incompetent inconvenience increase indecision independence index india indian indiana indianapolis
  indication indicator indictment indifference indignation individual individualism individualist induction
  industrialization industry inexperience infancy infant infantry infantryman infatuation infection inference
  inferiority infidelity infield infiltration inflection infliction influence information ingredient inhabitant
  inheritance inhibition initiation initiative injection injury injustice ink inlet inmate inn inning innocence
  innovation inoculation input inquiry inscription insect insight insinuation insistence insolence inspection inspector
  inspiration instability installation installment instance instant instinct institution instruction instructor
  instrument instrumentality instrumentation insulin insult insurance insurrection intake integer integration integrity
  intellect intelligence intensification intensity intent intention interaction interchange interdependence interest
  interface interference interferometer interior interlayer interlude interplay interpretation interpreter interrelation
  interruption intersection interval intervention interview interviewer intima intimidation intonation intrenchment
  introduction introject intrusion intuition invader invasion invention inventory inverse investigation investigator
  investment investor invitation involvement iodide iodination iodine ion iraq ireland irishman iron irons irony
  irregularity irreproducibility irrigation irritation island ism isolation isopleth issue italy item ivory jab jackass
  jacket jade jail jam jan janitor january jap japan jar java jaw jazz jealousy jeep jejunum jelly jeopardy jerusalem
  jesuit jesus jet jew jewel jeweler jimdandy jimhickey job john johnny joint joke jolt journal journalese journalism
  journalist journey jowl joy judaism judgment juice july jumble junction june jungle junior jupiter jurisdiction
  jurisprudence juror jury justice justification keeping ken kentucky kerygma ketosis key keyboard keyhole keynote
  kickoff kid kidnapper kidney killer killing kind king kingdom kinship kissing kit kitchen kitchenette kitten knack
  knapsack knee knife knight knob knot knowledge knuckle korea lab labor laboratory laborer lack lad ladder lady lagoon
  laity lake lamb lamentation lamp lamplight lance land landing landlord landmark landmass landscape landslide lane
  language lantern laos lap lapse larva lat lather latin latitude laughter laurels lavatory law lawman lawn lawyer layer
  laying layman layoff layout leader leaders leadership leaf league leapfrog learning lease leash leather lecture
  lecturer ledger leftfield lefty leg legation legend legislation legislator legislature leisure lemma lemon length lens
  lesion lessening lesson lethargy letter lettering letterman level lexicon lexicostatistics leyte liability liaison
  liar liberal liberalism liberty library license licking lid lieutenant life lifetime lifter light lighting lightning
  lignite likelihood liking lilac limb limit limitation line lineage linen linguist linguistics link lint lion lip
  lipstick liquid liquidation liquor list listener liter literalness literature litter liver livestock living load
  loading loaf loan lobby lobe lobscuse lobule locale locality localization location locker lockup locust lodging
  lodgings loft log logic london loneliness longing lookup loon loophole loot lord lordship lore loser loss losses lot
  lots louisiana louse love loveliness lover loyalty lucifer luck luggage lull lumber lump lunation lunch lung lunkhead
  lust luster luxury lyric lyricist machine machinery machinist madman madness magazine maggot magic magician magnet
  magnetism magnitude mahogany maid maiden mailbox maine mainland maintenance majority majors maker making malady
  malaise malaria male mama mamma mammal man management manager manchester maneuver manhattan manhood mania maniac
  manifestation manifold mankind manner manners manometer manpower mantel manual manufacturer manufacturing manure
  manuscript manzanita map maple marble marbles march mare margin marginality market marketing marketplace marking
  marksman marksmanship marriage marrow mars marshal martian martini martyr mary mask masonry mass massachuset
  massachusetts masses masseur mast master masterpiece mastery mat mate material materialism mathematics mating matter
  maturation maturing maturity may mayor maze meadow meal meaning means measurement measuring meat mechanic mechanics
  mechanism medal medication medicine medium meeting melancholy melee melody melon member membership memorandum memory
  memphis men menace menarche mentality meq mercenary merchandise merchandising merchant mercury mercy merger merit
  merriment mess message messenger metal metaphor meteor meteorite meter method metropolis mexican mexico micelle
  michigan micrometeorite micron microorganism microphone microscope microsecond microwave middle midnight midshipman
  midst might migration mile milestone militia milk mill millennium milliampere millidegree milligram milliliter
  millions milquetoast mimesis min mind mine miner mineral miniature mining minister ministry minneapolis minnesota
  minority minute miracle mirror misbehavior miscalculation mischief misconception misconstruction misdeed misery
  misfortune misgiving missile mission missionary mississippi missouri mist mistake mister mistress mite mittens mixing
  mixture mob mobility mode model modernism modernity modernization modesty modification modifier modulation moisture
  molecule moment momentum mommy monarch monday money monitoring monk monkey monocle monologue monopoly monosyllable
  monotony monsoon monster monstrosity month montreal monument mood moon moonlight morale morality morals morning
  morocco morphophonemics morrow morsel mortality mortar mortgage mosaic moscow mosquito moth mother motif motion
  motivation motive motor motto mound mountain mountainside mourner mouse mouth mouthpiece movement mover movie mph
  mucosa mucus mud muffler mulch mule multiplicity murder murderer muscle museum music musician musicianship musket
  musketry mustache mutiny mutton muzzle myofibrilla myrrh mystery mystique myth mythology nadir nail name napoleon
  narrative nation nationalism nature nausea navel navy nazi necessity neck necktie necrosis nectar needle negligence
  negotiation negro neighbor neighborhood nemesis neocortex nephew nerve nerves nest net network neurosis neutralism
  neutralist neutralization neutrophil newcomer newport news newsboy newsletter newsman newspaper niche nickel nigger
  night nightclub nightfall nightingale nightmare nitrogen nobility noise noisemaker nomia nomination nonfiction
  nonsense noon norm north northeast northerner nose nostalgia nostrils notation notebook nothing notion noun nov novel
  novelist novelty november nozzle nuance nucleolus nucleus nude nuisance number numbering nun nurse nursery nut nymph
  nymphomaniac oak oath obedience object objectification objection objective objectivity obligation obliteration
  obscurity observation observer obstacle obstruction occasion occupant occupation occurrence ocean oct october odor
  offense office officer official offspring ohio oil oilfield oklahoma oldster olympics omen omission oneness onlooker
  onrush onset onslaught opener opening opera operation operator operetta opinion opium opponent opportunity opposition
  optimism opus orange oration orb orbit orchard orchestra orchestration ordeal order ordering ore oregon organ
  organification organism organization orgy orientation orifice origin originality orthography oscillation ossification
  ounce outburst outcast outcome outcry outfield outfielder outfit outlet outlook outpost output outrage outreach outset
  outsider outskirts oval overachievement overachiever overcast overcoat overnighter overpayment overture owl owner
  ownership oxen oxidation oxygen oxytetracycline oyabun ozone pace pacific pacing package packet packing paean page
  pail pain pains painter painting pair palace palestine palette pallor palm pamphlet pan pane paneling panic pansy
  panther pants papa paper papers par parable parachute parade paradigm paradise paradox paragraph parallelism parameter
  paraphrase parasite parcel pardner parenchyma parent parenthood parimutuel paris parish park parking parliament parlor
  parody parson part participation particle parting partition partner partnership parts party passage passageway
  passenger passerby passing passion past paste pastor pasture patch patent path pathologist pathology pathway patience
  patient patriot patriotism patrol patrolman patron patronage patronne patter pattern pavement paw payday payment pbs
  pea peace peacock peak pear pearl peasant pebble pecs pectoral peculiarity peddler pedigree peg pegboard pen penalty
  penance pencil penetration pennant pennsylvania penny pension pentagon peony people percent percentage perception
  percussion perfection performance performer perfume period periodical periphery permission perpetuation persecution
  persistence persistency person personality personnel perspective perspiration perturbation pet petal petition
  petitioner phalanx phantom pharmacy phase pheasant phenomenon phenothiazine philadelphia philippines philosopher
  philosophy phone phoneme phonemics phonology phosphate photo photograph phrase physician physicist physics physiognomy
  physique pianist piano picasso picket pickup picnic picture picturing pie piece pig pigeon pigment pile pilgrimage
  pill pillow pilot pimp pine pioneer pipe pirate pistol pit pitch pitcher pitchfork pitching pittsburgh pituitary pity
  place placement plainclothesman plan plane planet plank planner planning plant plantation planter planting plaque
  plasma plaster plastic plasticity plate platform platinum plato platonism platonist platoon player playing playmate
  playwright pleasure plenty pleura plight plot plowing plowshare plug plumber plumbing plumpness pocket poem poet
  poetry point poison poland polarity polarization pole police policeman policy politeness politician politics poll
  pollen polls polybutene polyethylene polymerization polynomial polyphosphate poncho pond pony pool pope popping poppy
  populace popularity population porch pore pork port portal porter portfolio portion portrait portrayal portwatcher
  position positivism positivist posse posseman possession possibility possum post posture pot potassium potato potency
  potential potentiality pothole potter pottery poultry pound pounding poverty powder power practice prairie prayer
  preacher preaching precaution precedence precedent precision predecessor predicator prediction prednisone preference
  prejudice premix premonition preoccupation preparation preposition prescription presence presentation president
  pressure prestige presumption presupposition pretence prevention prevision prey price pricing pride priest principal
  principle printing priority prison prisoner privacy privilege privy prize probability problem procedure proceedings
  proceeds process processing procession proclamation procreation procurement producer product production productivity
  profession professor profile profit profits profundity program programming progress progression progressivism
  prohibition project projectile projection proliferation prominence promoter promotion pronoun pronouncement proof
  propaganda propagandist propagation property prophecy prophet proportion proposal proposition proprietor
  proprietorship prose prosecution prosecutor prospect prosperity prostitution protease protection protein proteolysis
  protest protestant protestantism protestation prototype protozoa proverb providence province provincialism provision
  prowess pseudophloem psithyrus psyche psychiatrist psychologist psychology psychotherapy public publication publicity
  publisher pulley pulp pulpit pulse pumps puncher punishment pupil puppy purification purity purpose purse pursuer
  pursuit pushup pussy pyrex pyrometer python quack quackery quake qualification quality quantity quantum quart quarter
  quarterback quarters queen question questioning questionnaire quietness quill quirt quiz quotation rabbi rabbit race
  rack racket racketeer radar radiance radiation radical radicalism radio radiochlorine radish radius raft rag rage raid
  rail railing railroad railway rain rainbow ramp rampart ramrod ranch rancher range rank ransom rapture rat rate rating
  ratio ration rationale rationalism rationing rattler rattlesnake rattling ray razor reactant reaction reactionary
  reactivity reader readiness reading reagent realism reality realization realm rear rearing reason reasoning
  reassurance reb rebel rebellion rebuilding receipt receipts receiver reception receptionist recipient recital
  recklessness recognition recollection recommendation reconstruction record recorder recording recourse recovery
  recreation recrimination recruitment rectifier redcoat redefinition redeposition reduction redundancy reel reference
  refinement reflection reflector reflex reform refrain refrigeration refrigerator refugee refund refusal regime
  regiment region registrant registration regularity regulation rehabilitation rehearsal rein reinforcement rejection
  rejoicing relation relations relationship relentlessness relevance relevancy reliability reliance relic relief
  religion relish reliving remainder remark remedy remembrance reminder remnant remonstrance removal renaissance
  rendering rendezvous rendition renewal rent repair repertory repetition replacement report reporter repose repository
  representation representative reprisal reproach reproducibility republic republican repulsion reputation request
  requirement research researcher resemblance resentment reservation reserves reservoir residence resident residue
  resignation resistance resistor resolution resonance resorcinol resource respect respects respite response
  responsibility responsiveness rest restatement restaurant restoration restraint restriction result retailer retailing
  retaliation retention retirement retribution reunion revelation revenge revenue reverberation reverie revision revolt
  revolution revolver revulsion reward rheumatism rhino rhinotracheitis rhubarb rhyme rhythm rib ribbon rice richmond
  richness rider ridge ridicule rifle rifleman rig rigger right rightfield rigor rim ringing ripple risk rite ritual
  river riverbank road roadside roadway roaring robber robbery robe rock rocket rod rodeo role roleplaying roman romance
  rome roof rooftop rookie room rooms rooster root rooting rope rose roster rot rotation rotor roughness round
  roundhouse roundup rousseau route routine row royalty rpm rubber rug ruin rule ruler ruling rumble rumor runner
  running runoff rushing russia rustler rustling rut sable sabotage sacrifice sacrilege saddle saddlebag sadism sadness
  safety saga sage sailing sailor saint sake salary sale saleslady salesman salesmanship saline saliva salon saloon salt
  salvation salve salvo sameness sample sampling sanctity sand sandal sandwich sanitation sarcasm sardine sash satellite
  satire satisfaction saturation saturday saturn savannah saving savings scaffold scale scandal scar scarf scene scenery
  scent schedule scheme scholar scholarship school schoolboy schooldays schoolgirl schoolhouse schoolmate schoolroom
  sciatica science scientist scimitar scoffing scope score scores scorn scot scotland scouring scours scraping screen
  scrimmage script scripture scrutiny scuffle sculptor sculpture sea seam seaman search searchlight season seat seattle
  sec secrecy secret secretary secretion section sector security sedan sediment sedimentation seed seedbed segment
  seismograph seizure selection self selfishness selling seminary senate senator sending senior sensation sense
  sensibility sensing sensitivity sensor sensuality sentence sentiment separation sept september septum sequence
  serenity sergeant series seriousness sermon serpent serratus serum servant service services session setback setting
  settlement settler setup severity sewage sewer sex shackle shade shading shadow shaft shakespeare sham shame shape
  share shaving shawl shear sheath sheep sheet shelf shell shelter shenanigan shepherd sheriff sherry shibboleth shield
  shielding shin ship shipment shipping shirt shit shock shoe shooting shop shopping shore shortage shortstop shot
  shotgun shoulder shouting shovel showcase showdown shower showing shrapnel shred shriek shrub shrubbery shunt shutdown
  shutter siberia sicilian sickness side sidewalk siege sight sightseeing sign signal signature significance silence
  silhouette silk sill silo silver similarity similitude simplicity sin sincerity sinfulness singer singing sinking
  sinner sinusoid sioux sir sister site sitting situation sixties size skeptic sketch skiff skill skin skirmish
  skirmisher skirt skull sky skylight slab slacks slant slat slaughter slave slavery slavic sleeve slice slicker slipper
  slit slob sloe slope slot slowing slowness sludge slug slugger slum smallness smoke smokehouse smoothness smuggler
  snail snake sneaker sneer sneering sniper snoring snow snowball soap sob socialism society sock sod sofa softness soil
  solace soldier soldiery solicitude solidarity solidity soloist solution someone somersault son sonar song songwriter
  sonny sophistication sophomore soprano sorority sorption sorrow sort soul sound soundtrack soup source south southeast
  southerner southpaw southwest sovereign soviets space spacing spaciousness spade spain span spanish spark sparkle
  spatter speaker specialist specialization specialty species specificity specimen speck spectacle spectator specter
  spectrometer spectroscopy spectrum speculation speech speed spell spelling sphere spike spine spiral spire spirit
  spleen splendor splinter spoke sponsorship spontaneity spore sport sportsman spot spouse spray spraying spree spring
  springfield springtime sprinkling sprinter spur sputnik spy squad squadron square squatting squire squirrel stability
  stabilization stack stadium staff stage staining staircase stairs stairway stake stall standard standing standpoint
  stands star starting starvation state statement statesman station stationery statistic statue stature status statute
  stead steak steel steeple stem step stepmother steps stereo stereotype steroid stethoscope stick stiffness stillness
  stimulant stimulation stimulus sting stirrup stock stockholder stocking stoic stoicism stomach stone stool storage
  store storefront storehouse storm story storyline storyteller stove straggler strain strait strand stranger strap
  strategy stratum stravinsky straw streak stream street streetcar streetlight strength stress striation stride strife
  string strip striving stroke structure struggle strut strychnine stubbornness stucco student studio study stuff stump
  stunt stupidity stupor style stylization subdivision subject subjectivist submarine submission submucosa subordinate
  subscription subsection subsistence subspace subspecies substance substrate subsystem subtlety suburb suburbanite
  subway success succession successor succor suds sufferer suffering suffix sugar suggestion suicide suit suitcase suite
  sulky sum summary summer sun sunday sundown sunlight sunray sunshade superintendent superiority supernatural
  supernaturalism superstition supervision supervisor supper supplement supplier supplies support supremacy surface
  surfactant surge surgeon surplus surprise surroundings surveillance survey surveyor survival survivor susceptibility
  suspense suspension suspicion sustenance swamp sward swatch sweat sweatshirt sweden sweetheart swelling swiss sword
  syllable symbol symbolism symmetry sympathy symphony symposium symptom synagogue synchrony syndicate synonym syntax
  synthesis system systematization table tableau tact tactic tactics taffy tag tail tale talent tally tan tangent tangle
  tango tank tape tapping target tariff tarpaulin task taste taunt tavern tax taxi taxpayer tea teacart teacher teaching
  team teammate teamster tears teat technician technique technology teenager teens telegram telegraph telegrapher
  telephone television temerity temper temperature temple tempo temptation tenancy tenant tendency tenderness tendon
  tenement tenor tense tension tent tenure term termination terminology terms terrace terrain terrier territory terror
  test testament testicle testimonial testimony testing texan texas text textile texture thanks thanksgiving theater
  theatre theme theologian theology theorem theory therapist therapy thermocouple thermometer thermometry thesis thicket
  thickness thief thigh thing things thinking thinness thiouracil thirst thoroughfare thought thousand thread threat
  threshold thrill throat throng throttle thumb thumping thunder thursday thyroglobulin thyroid thyroxine tibet tick
  ticket tide tidewater tidings tie tiger timber timbre time times timing tin tine tip tire tissue tit titer title toad
  toast tobacco today toe toilet token tokyo tolerance toll tomato tomb tomorrow ton tone tongue tons tool tooth top
  topic topography torch torment tormentor torrent torso tory touchdown tour tourist tournament towel tower town toy
  trace trachea tracing track tract tractor trade trademark trader trading tradition traditionalism traditionalist
  traffic tragedy trail train training trait traitor trance tranquilizer transaction transducer transfer transformation
  transit transition translation transmission transmutation transpiration transport transportation trap trapper traveler
  tray treason treasure treasurer treasury treatment treaty tree treetop tremor trench trend trial triamcinolone
  triangle tribute trick trigger trill trio trip triumph troop trooper troops trouble trough troupe trouser trousers
  truck trunk trustee truth tsh tsunami tub tube tuberculosis tubing tudor tuesday tuition tularemia tumbler tumor
  tumult tune tungsten tuning turban turbine turkey turmoil turning turnover tweed twenties twilight twinge twirler type
  typewriter typhus typing typography tyranny tyrosine ulcer ultracentrifugation ultracentrifuge ultraviolet umbrella
  unawareness uncertainty uncle underachievement underachiever underbrush undershirt understanding underworld uneasiness
  unemployment uniform uniformity union uniqueness unit unity universality universe university unloading unwillingness
  upheaval upkeep uplifting uproar uptake uptown urgency urging usage usefulness user ussr utah utensil utility
  utilization utopia vacancy vacation vacuolization vacuum valet validity valley valor valuation value values valve
  vanity vapor variability variable variation variety vase vatican vaudeville vector vegetable vegetation vehicle vein
  velocity velvet vendor vengeance vent ventilation venture venus veranda verb verbena verge vermont verse version
  vertex verve vessel vest vestibule veteran veto vice vicinity victim victory video vientiane view viewpoint vigilance
  village villager villain vindication vine violation violence violet violin violinist virgin virginia virtue virulence
  virus visage viscosity vision visitor vitality vitals vitamin vocabulary vocation vogue voice volley voltage voltaire
  volume voter voting vowel voyage vulnerability vulture wage wages wagon waist waiter waiting wakefulness wall wallet
  wallpaper war ward wardrobe warehouse warfare warmth warning warrior warsaw washing washington waste wastebasket
  wasteland wastewater watching water watercolor watercolorist waterfall watt wattle wave wavelength wax way ways
  weakness wealth weapon weariness weather web wedding wednesday weed week weekend weight weightlessness weir welfare
  welter west wheel whereabouts while whirring whiskey whisky whistling whiteface whore wicker widow width wife wigmaker
  wildcat wildlife wildness will willingness willow wind window windowpane windshield wine wing wingman wings winner
  winter wire wisdom wit witch withdrawal withholding witness wizard woe woman wood woodpecker woods woodwork wool word
  words wordsworth work workbench worker workman workout works workshop world worm worship wound wrangle wrath wreath
  wrestling wretch wrinkle wrist writ writer writing wyoming xylem yale yank yankee yard yardage year yearning years yes
  yesterday yokel yokuts youngster youth zeal zero zinc zoo
verbs: |
  abandon abet abide abolish abound absorb abstain abstract abuse accelerate accentuate accept acclaim accommodate
  accompany accomplish accord accost accredit accrue accumulate accuse accustom ache achieve acknowledge acquaint
  acquiesce acquire act activate actuate adapt add address adhere adjoin adjourn adjust administer admire admit adopt
  adorn advance advertise advise advocate aerosolize affect affirm affix afford agglomerate aggravate agitate agree aid
  aim alert alienate align allege alleviate allocate allot allow alter amaze amble ambush amend amplify amputate amuse
  analyse analyze anchor announce annoy answer antagonize anticipate apologize appear appease applaud apply appoint
  apportion appraise appreciate apprehend approach approve approximate arch argue arise arouse arraign arrange arrest
  arrive articulate ascend ascertain ascribe ask aspire assail assault assemble assent assert assess assign assimilate
  assist associate assume assure astound attach attack attain attempt attend attest attract attribute audition augment
  authorize avail avert avoid await awake awaken babble backstitch badger bake balk balkanize ban bang banish baptize
  bar barbecue base bask baste bat bathe batter bawl bear beat beckon become befall befit beg beget begin beguile behave
  behold belabor belch belie believe bellow belong bemoan bend benefit berate beseech beset besiege besmirch bestow bet
  bethink betray bevel beware bewilder bid bind birdie bite blacken blame blast blaze bleat bleed blend bless blink
  blister bloom blossom blow blunder blur blush bluster boast bob bogey boil bolster bolt boom boost border bore borrow
  bother bounce bound bow boycott brace brag brandish breach break breathe bring bristle broaden broil brood bruise
  brush buck buckle bud budge buffer buffet build bulge bulletin bump burgeon burn burrow burst bury bustle butt buy
  buzz bypass cackle calculate calibrate call can cancel canvass capitalize captivate capture care caress carry carve
  cast catalogue catapult catch categorize cater cause caution cavort cease celebrate centralize centrifuge certify
  chafe challenge change chant characterize charge chart chase chat chatter cheat check cherish chew chide chip choke
  choose chop choreograph chortle chuck chuckle circulate circumscribe cite claim clamber clamor clamp clang clap
  clarify clasp classify clatter clean clench click climb clinch cling clobber clog close clothe cluck cluster clutch
  coalesce coax cock coddle coerce coil coincide collaborate collapse collect comb combine come command commemorate
  commence commend comment commit communicate commute compare compel compensate compete compile complain complete
  complicate compliment comply compose compound comprehend compress comprise compromise compute conceal concede conceive
  concentrate concern conclude concur condemn condense conduct confess confide confine confirm confiscate conform
  confound confront confuse congeal congratulate congregate connect connote conquer consent conserve consider consign
  consist consolidate consort conspire constitute construct construe consult consume consummate contain contaminate
  contemplate contend continue contract contradict contribute contrive control convene converse convert convey convict
  convince convulse cook cool cooperate coordinate cope correct correlate correspond corroborate cosponsor cost cough
  could counsel count counteract cover crack crackle cradle crane crash crave crawl creak create creep cringe cripple
  criticise criticize croon cross crouch crow crown crucify cruise crumble crush cry crystallize cuddle culminate
  cultivate curb cure curl curse curtail cushion cut dab damage dampen dance dangle dare darken dart dash dazzle deal
  debut decay deceive decide declaim declare decline decompose decorate decrease decry dedicate deduce deduct deem
  deepen defeat defend defer define defraud defray defy delay delegate delight deliver demand democratize demolish
  demonstrate demythologize denote denounce dent deny depart depend depict deplore deploy depose deposit depress deprive
  deride derive descend describe desert deserve design designate desire despatch despise destine destroy detach detect
  deteriorate determine detest detonate devastate develop deviate devise devote diagnose dial dialyze dictate die differ
  differentiate diffuse dig digest dilate dilute diminish dine dip direct disabuse disagree disappear disappoint
  disapprove disarm disband discard discern discharge discipline disclose disconnect discontinue discount discourage
  discover discriminate discuss disdain disentangle disgrace dishearten dishonor disintegrate dislike dislodge dismiss
  dismount disobey dispatch dispel dispense disperse displace display dispose dispute disregard disrupt disseminate
  dissipate dissolve dissuade distill distinguish distort distract distribute distrust disturb dive divert divide
  divorce dock document dodge dominate don donate doom double doubt downgrade doze draft drag drain dramatize drape draw
  dread dream dress dribble drift drill drink drip drive drop drown dry dub duck dump duplicate dwarf dwell dwindle earn
  ease eat echo eclipse economize educate efface effectuate ejaculate eject elaborate elapse elect elevate elicit
  eliminate elude emancipate embark embed embezzle embody embrace embroider emerge emigrate emit emphasize employ
  emulate enable enact encamp enchant enclose encompass encounter encourage end endanger endear endorse endow endure
  enforce engage engender engulf enhance enjoin enjoy enlarge enlist enliven enmesh enrich enrol enroll ensue ensure
  entail enter entertain entitle entrust enunciate envelop envisage envision envy epitomize equate equilibrate equip
  eradicate erase erect erode err erupt escape eschew escort espouse establish estimate eulogize evacuate evade evaluate
  evaporate evoke evolve exacerbate exaggerate exalt examine exceed excel except exchange excite exclaim exclude
  excommunicate excuse execute exemplify exercise exert exhale exhaust exhibit exist expand expect expedite expel expend
  expire explain explode exploit explore export expose expound express extend extenuate exterminate extirpate extract
  extrapolate extricate facilitate fade fail fall falsify falter fan fancy fascinate fasten fathom favor fear feed feel
  fell fetch fete fidget fight file fill filter finance find finish fire fit fix flank flap flare flash flatten flatter
  flaunt flee flick flicker flinch fling flip float flood flop flounder flourish flout flow flush flutter fly focus fold
  follow forbid force forecast foreclose forego foresee forestall forfeit forge forget forgive formulate forsake fortify
  foster foul found fractionate frame fraternize freeze fret frighten frown frustrate fry fulfil fulfill fumble fume
  furnish fuse fuss gain gallop gamble gasp gather gauge gaze gear generalize generate germinate gesticulate get giggle
  give glance glare glaze gleam glean glide glimpse glint glisten glitter glorify glow glower glue gnash gnaw goad
  gobble gouge govern grab graduate grant grapple grasp gratify graze greet grimace grin grind grip groan groom grope
  grovel grow growl grumble grunt guarantee guard guess guide gull gulp gush haggle hail halt hammer hamper handle hang
  hanker happen harangue harass harbor harden harness harrow harvest hasten hatch hate haul haunt have hawk heal hear
  heave heed heighten help herald hesitate hibernate hide highlight hijack hinder hint hire hit hitch hobble hold holler
  honeymoon honor hook hoot hop hope hover huddle hug hum humiliate hunt hurdle hurl hurry hurt hurtle hush hustle
  hypothesize identify ignite ignore illuminate illumine illustrate imagine imbed imitate immerse impair impale impart
  impede impersonate implement implore imply import impose impress imprint imprison improve improvise impute inaugurate
  incite incline include incorporate increase incubate incur indicate indict induce induct indulge infect infer infest
  infiltrate inflame inflate inflict influence inform infuriate ingest inhabit inherit inhibit initiate inject injure
  inquire inscribe insert insist inspect inspire instal install instigate institute instruct insulate insult insure
  integrate intend intensify interact intercept interfere interject interlace internalize interpose interpret interrupt
  intersect intertwine intervene interview interweave intimate intimidate intone introduce intrude inure invade invent
  invest investigate invite invoke involve iodinate irrigate irritate isolate issue itch itemize jab jabber jam jar jeer
  jeopardize jerk jilt join judge jump justify juxtapose keep keynote kick kidnap kill kiss kneel knit knock know label
  lacerate lack lag lam lapse lash latch lather laugh launch lavish lay lead lean leap learn lease leave lecture leer
  lend lessen let levy liberate lick lie lift like limit limp linger link lionize liquidate list listen live load loathe
  locate lock lodge look loom loop loosen lose lounge love lower lug lull lunge lurch lure lurk magnetize magnify mail
  maintain make manage maneuver manifest manipulate manufacture map mar march marinate mark marry marshal marvel mask
  masquerade massage match mate materialize matriculate mature maximize mean measure meditate meet melt memorize mend
  mention merge merit mesh might migrate mince mingle minimize misconstrue misjudge mislead misplace misrepresent miss
  mistake mistrust misunderstand misuse mitigate mix moan mobilize mock modernize modify moisten mold molest monitor
  monopolize mop mortar motivate mottle mount mourn move muffle multiply mumble munch murmur muse must muster mutter nab
  nag nail name nationalize navigate necessitate need neglect negotiate nestle neutralize nip nod nominate notch note
  notice notify nourish nudge nurse obey oblige obliterate obscure observe obsess obstruct obtain occupy occur offend
  offer officiate offset ogle omit open operate oppose ordain order organize orient originate ought oust outdistance
  outdo outface outgrow outlaw outline outlive outnumber outrage outrun outsmart outweigh overcome overemphasize
  overflow overhaul overhear overlap overload overlook overpower overreach override overrun overshoot overtake overthrow
  overturn overwhelm owe pace pacify pack paint pant parade paralyze pardon park participate pass paste pat patronize
  pause paw pay peck peddle peek peel peer pelt penalize penetrate pepper perceive perch perform perish permeate permit
  perpetrate perpetuate persecute persist personify persuade pertain pervade pester phone photograph pick pierce pile
  pilfer pin pinch pinpoint pioneer pitch place plague plan play plead please pledge plod plow pluck plunge plunk poach
  poise poison poke polarize polish ponder pop populate portray pose possess post postpone postulate pounce pour
  practice praise prance pray preach precede precipitate preclude precondition predict predominate prefer preoccupy
  prepare prescribe present preserve preside press presume presuppose pretend prevail prevent prick print probe proceed
  proclaim procure prod produce profess proffer profit prohibit project prolong promise promote prompt promulgate
  pronounce propel propose proscribe prosecute prosper prostrate protect protest protrude prove provide provoke prowl
  pry publicize publish pucker puff pull pulse pump punch punish pupate purchase purify purl purport pursue push put
  putt puzzle quake qualify quarrel quell query quicken quit quiver quote race rack radiate raid raise rake rally ram
  ramble ransack rap rape ratify rationalize rattle reach react reactivate read readjust reaffirm realize reap reappear
  rearrange reassemble reassert reassure rebuff rebuild rebuke rebut recall recapture recede receive recess recite
  reckon reclaim reclassify recognize recoil recollect recommend reconcile reconsider reconstruct reconvene record
  recount recover recreate recruit recur redeem rediscover redistribute redouble reduce reek reel reelect reenact
  reexamine refer refine reflect refuel refuse refute regain regard register regret regulate rehabilitate rehearse reign
  reinforce reinterpret reiterate reject rejoice rejoin relate relax relay release relegate relent relieve relinquish
  relish reload remain remake remand remark remedy remember remind reminisce remodel remonstrate remove rename rend
  render renew rent reopen reorganize repair repay repeal repeat repel repent replace replenish reply report represent
  repress reprimand reproduce repudiate repulse repute request require requisition reread rescind rescue resemble resent
  reserve reside resign resist resolve resort respect respond rest restate restore restrain restrict result resume
  resuspend retain retaliate rethink retire retort retrace retract retreat retrieve return reunite revamp reveal revel
  revere reverse revert review revise revive revolve rewrite rid riddle ride ridicule rig ring rinse rip ripen ripple
  rise risk rival rivet roam roar roast rob rock roll romanticize romp rot rotate rouse rove rub ruffle ruin rumble
  rummage run rush rust rustle sacrifice safeguard sag sail salute salvage sanction sap satisfy save savor say scamper
  scan scare scatter schedule scoff scold scoot score scour scout scowl scramble scrape scratch scream screech screw
  scribe scrub scrutinize scurry scuttle seal sear search seat secede secure see seek seem seep segregate seize select
  sell send sensitize separate serve set settle sever sew shake shamble share sharpen shatter shave shed shield shift
  shimmy shine shirk shiver shock shoot shop shorten should shout shove show shower shriek shrink shrug shudder shuffle
  shun shut shuttle sicken sidestep sidle sift sigh sign signify simmer simplify simulate sing sink sip sire sit situate
  skedaddle skid skim skip slacken slam slant slap slash slate slaughter sleep slice slide sling slink slip slop slug
  sluice slumber slump smack smash smell smile smite smolder smother smuggle snag snap snarl snatch sneak sneer snicker
  sniff snore snort snub snuggle soak soar socialize sock soften solace solder solicit solve soothe sorb sound sour sow
  span spare spark sparkle speak spear specialize specify speculate spell spend spill spin spit splash splinter split
  spoil sponge sponsor spot spout sprawl spray spread spring sprinkle sprout spur spurn sputter spy squall squat squawk
  squeak squeal squeeze squint squirm stabilize stack stagger stain stake stalk stammer stamp stampede stand stare start
  startle starve stay steal steam steer stem step sterilize stick stiffen stifle stimulate sting stink stipulate stir
  stomp stoop stop store stow straddle straggle straighten strain strand strangle stratify stray streak strengthen
  stretch strew stride strike strip strive stroke stroll strop struggle strum strut stud study stuff stumble stun
  stutter subdue submerge submit subscribe subside subsidize substantiate substitute subtend subtract succeed succumb
  suck sue suffer suffice suffocate suffuse suggest suit summarize summon superimpose supersede supervise supplant
  supplement supplicate supply support suppose suppress surge surmise surmount surpass surprise surrender surround
  survey survive suspect suspend sustain swagger swallow swarm sway swear sweep swell swerve swim swindle swing swirl
  swish switch swivel swoop symbolize sympathize synthesize systematize tabulate tack tackle tag tailor take talk
  tantalize tap taste taunt teach tear tease teeter telegraph telephone televise tell tempt tend terminate test testify
  thank thaw theorize thicken think thrash thread threaten thrive throb throttle throw thrust thud thump thwart tick tie
  tighten tilt tingle tinkle tire titter toast toil tolerate topple torture toss totter touch tour trace trail train
  tramp trample transact transcend transcribe transfer transform translate transmit transmute transplant transport
  transpose trap travel traverse tread treat tremble trespass trigger trim triple trot trudge trundle trust try tuck tug
  tumble tunnel turn twine twirl twist twitch twotime typify uncover underestimate undergo underlie underline undermine
  underscore understand understate undertake underwrite undo undress unearth unfold unhitch unify unite unleash unload
  unlock unscrew untie unwire update upgrade uphold upset urge use usher usurp utilize utter vacate validate vanish vary
  veer veil vent venture verify vest veto vibrate victimize vie violate visit visualize vivify volunteer vote vow wade
  wag wail wait wake walk wallop wallow wander wane want warn warp warrant wash waste watch waver weaken wear weave wed
  weep weigh welcome weld wend whack wheel wheeze whine whinny whip whirl whisper whistle whiz whoop widen wield wiggle
  win wince wink wipe wisecrack wish withdraw withhold withstand witness wobble wonder woo work worry worship would
  wrangle wrap wreck wrench wrestle wriggle wring wrinkle write writhe yank yawn yearn yell yelp yield zigzag zoom
adjectives: |
  abandoned abashed abbreviated abdominal aberrant abhorrent abiding abject ablated ablaze able abnormal abominable
  abounding aboveground abroad abrupt absent absentminded absolute absorbed absorptive abstract abstracted abstractive
  absurd abundant abused academic accelerated accelerating acceptable accepted accepting accidental accompanied
  accompanying accomplished accrued accumulated accurate accusative accusing accustomed aching acoustical acquainted
  acquired acrobatic acting activated active actual acute adamant adaptable adapted added addicted additional
  addlebrained addressed adept adequate adjacent adjectival adjoining adjusted administrative admirable admissible
  adolescent adopted adrenal adroit adsorbed advanced advancing advantageous adventurous adverbial adverse advertised
  advisable aegean aerated aerial aerobic aerodynamic aerosolized aesthetic affected affectionate afferent affianced
  affiliated affixed afflicted afire aflame aflare afloat aforesaid afraid african agape aged aggregate aggressive
  aghast agile agitated agricultural ahorseback ailing aimless airborne airless airy akin alarmed alert alfresco
  algerian alien alienated alike alive alkaline all alleged allied alligatored allocable allowable alone aloof altered
  alternate alveolar amazed amazing amber ambiguous ambitious ambivalent amenable amended american amiable amicable
  amiss amoral amorous amorphous ample amused amusing anaerobic analeptic analogous analytic analytical anastomotic
  anatomic anatomical ancestral ancient andean anemic anesthetized angelic anglican angry anguished angular anhydrous
  animallike animate animated annihilating annoyed annoying annual anomalous anomic anonymous another answering
  antagonistic antebellum anterior anthropomorphic anti antibiotic antic anticipated antique antiseptic antithetical
  antithyroid antitrust anxious any apocalyptic apocryphal apologetic apostolic appalling apparent appealing applicable
  applied appointed appreciable appreciated appreciative approachable approaching appropriate approved apt aqueous
  arable arbitrary arboreal arched archeological arching architectural ardent arduous argive arguing argumentative
  aristocratic aristotelian armed armored aroused arranged arrogant arterial arteriolar artificial artistic arty
  ascending ascertainable ashamed ashen asleep aspiring assembled assertive assigned assistant associated assorted
  assumed assured asteroidal astonished astonishing astounding astral astringent astronomical astute asymmetric
  asymptotic atheistic atheromatous athletic atmospheric atomic atomlike atrophic atrophied attached attained attempted
  attendant attentive attired attractive attributable atypical audacious audible austere authentic authoritarian
  authoritative authorized automatic automotive autonomic available avenging average avowed awaited awake awakened aware
  awed awestruck awful awkward awry axial axiomatic babbling babelike bacterial bad baffling baggy baked balanced bald
  balding baleful balking balled ballooning bamboo banal bandaged bankrupt barbaric barbed bare barefoot baronial
  baroque barren based bashful basic basophilic bated battered battleful bawdy beaded beady beaming bearded beardown
  beaten beautiful bedfast bedraggled beefy befuddled beguiling behavioral belated belgian believable belligerent
  beloved belowground bended bending beneficial benevolent bent bespectacled besplashed best bestial bestubbled
  betrothed better bewhiskered bewildered bewitched biblical bibliographical big bigger biggest bilateral bilingual
  billion billowing bimolecular binomial biochemical biographical biological biomedical bipartisan biting bitten bitter
  bittersweet bizarre black blackened bladed blanched bland blank blasphemous blasting blatant blazing bleached bleak
  bleary blessed blighted blind blinded blindfolded blinking blissful blistered blistering blithe bloated blockading
  blond bloodless bloodstained bloodsucking bloodthirsty bloody blooming blown blue bluish blunt blurred blushing
  blustery boastful boeotian bogartian bogus boiling boisterous bold bonded bony booked boon booted bordering borderline
  bored boring born both bottomless botulinal bouffant bound bounded bounding boundless bovine bowed boxed boyish braced
  brackish braided brainy branched branded brash brassy brave brazen brazilian breaking breathless breeding brief bright
  brilliant brindle brisk britannic british brittle broad brocaded broke broken bronchial bronchiolar bronzed brooding
  brotherly brown brownish bruised brushed brushy brutal bucolic buddhist budgetary built bulging bulky bullnecked bully
  bunched buoyant burdened bureaucratic buried burly burned burning burnt bursting bushwhacking bushy businesslike
  busted bustling busy buttoned buttressed buzzing bygone cackly cadaverous cagey calculated calculating called callous
  calloused calm calming calorimetric canadian candid canonist canonized cantering capable capitalist capitalistic
  captivating cardinal cardiovascular carefree careful careless caressing careworn carnal carpeted carping cartesian
  carved carven casebook cassocked casual catapultian catastrophic catatonic categorized catholic causal causative
  cautious ceaseless celestial celtic centenary centered central centralized ceramic cerebral certain certified
  challenging chambered changed changing chanted chantlike chaotic characteristic charged charitable charming chattering
  cheap cheerful cheery chemical cherished chestnut chic chief childish childlike chilling chilly chinese chinked
  chinless chipper chiseled chivalrous chockful choked choking choosy choreographic chosen christian chromatographic
  chronic chunky churchgoing churchillian churchlike churning cinematic circular circulating circumspect civic civil
  civilian civilized clad clammy clamorous clandestine clanging clanking clannish classic classical classificatory
  classified classless clattering clean cleaned cleansing clear cleared clearheaded clerical clever clinched clinical
  clockwise clogged clogging clonic close closed closing clothed clotted clouded cloudy clumsy cluttered coarse
  coarsened coastal coated coaxial coaxing cockeyed cocky coexistent cognate coherent cohesive cold collapsible
  collective collegiate colloidal colloquial colombian colonial colored colorful colorless colossal colour columned
  columnlike combatant combinable combined cometary comfortable comforted comforting comic coming commanding commendable
  commensurate commercial committed common commonplace commonsense communal communicational communicative communist
  communistic compact comparable comparative compassionate compatible compelled compensatory competent competing
  competitive complementary complete completed complex complicated complimentary composed comprehensive compressed
  compromising compulsive concave concealed conceivable concentrated conceptual concerned concerted conciliating
  conciliatory concise concluding conclusive concordant concrete concretistic concurrent condemnatory condemned
  condensed condescending conditional confederate confident confidential confiding confining confirmed conflicting
  confluent confused confusing congenital congested congestive congratulatory congregational congressional conjoined
  conjugal conjugated connected connecting connective conscientious conscious consecutive consequent conservative
  conserving considerable considerate considered consistent consolidated consoling consonantal conspicuous constant
  constitutional constrained constraining constricted constricting constructive consummated consumptive contemplative
  contemporary contemptible contemptuous contending contented contiguous continental continual continued continuing
  continuous contraband contractual contradictory contrary contrasting contributing contributory contrived controlled
  controversial convenient conventional conversational convex convicted convinced convincing convivial convulsive
  cooccurring cooing cool cooled cooperative coordinated cordial corinthian corporate corporeal correct correlated
  corresponding corrosive corrugated corrupt cortical corticofugal cosmic costly counterbalanced countervailing
  countless countrywide countywide courageous courteous covered cowardly cowled cozy cracked crackling crafty craggy
  cranky craved craven crawling crazed crazy creaking creamy creased creative credible creditable creedal creeping
  crescendo crested crimson cringing crippled crippling crisp crisscrossed critical crocked crocketed crooked cropped
  crossed crotchety crowded crowned crowning crucial crude cruel crumbled crummy crumpled crunched crushed crushing
  crusted crying cryptic cuban cubist cuffed cultural cultured cumbersome cumulative curdling curious curled curling
  curly current curricular cursed cursing cursory curtained curved curving custodial customary cute cylindrical cynical
  dabbled dainty damaging damn damned damp dangerous danish dank dapper dappled dark darkening darned dashing dated
  dauntless dazed dazzling dead deadened deadly deaf deafening dear deathlike deathly debilitating decadent decayed
  deceased decent deceptive decisive declarative declared declining decorative decreasing dedicated dedifferentiated
  deducted deductible deductive deep defective defensible defensive defiant deficient definable defined definite
  definitive deflated deformational deformed dejected delayed deliberate delicate delicious delighted delightful
  demanding democratic demonstrable demonstrated demure demythologized denominational dense dental denuded departed
  departing departmental dependable dependent depleted deplorable deposed deprecating deprecatory depressed depressing
  deranged derisive derived descending descriptive desensitized deserted deserved deserving designed desirable desired
  desolate despairing desperate despicable despised despondent destroyed destructive desultory detachable detached
  detailed detectable detected determinable determinate determined determining devastating developed developing
  developmental deviant devilish devious devoted devotional devout dexterous dextrous diachronic diagnostic diagonal
  diagonalizable diaphyseal diatomic dictated dietary different differentiable differential differentiated difficult
  diffident diffused diffusing digestible digestive dignified dilapidated diligent dim dimensional dimensioning
  diminished diminishing diminutive dingy diplomatic dipylon direct directed directing directional dirty disabled
  disabling disappointed disappointing disarming disastrous discarded discernable discernible discerning disciplined
  disclosing disconcerted disconcerting discontented discorporate discouraged discouraging discourteous discovered
  discrete discretionary discriminating disdainful diseased disembodied disfigured disguised disgusted disgusting
  disheartened disheartening disheveled dishonest disillusioning disintegrative disinterested disjointed dismal dismayed
  dismaying dismounted disobedient disordered disorderly disorganized disparate dispassionate dispersed displeased
  dispossessed disproportionate disputable disqualified disruptive dissatisfied disseminating dissimilar dissolved
  distal distant distinct distinctive distinguishable distinguished distortable distorted distraught distressed
  distressing distributive disturbed disturbing divergent diverse diversified divided divine divisive divorced dizzy
  docile docked doctrinaire doctrinal dogged dogging doglike dogmatic doleful domestic dominant dominated dominating
  domineering done doomed doped dormant dosed dotted doubtful downcast downed downhill downtown downtrodden downward
  drab drafty dragging dramatic draped drastic draughty drawn dreadful dreamed dreamlike dreamy dreary drenched dressed
  dressy dried drifting drilled dripping driven driving drizzling drowsy drugged drugless drunk drunken dry dual dubious
  due dull dulled dumb dumfounded dumped dun duplicable durable dusky dusty dutch dwindling dying dynamic each eager
  eared earlier earliest early earned earnest earsplitting earthbound earthlike earthshaking earthy east eastern
  eastward easy eatable eaten ebullient eccentric ecclesiastical eclectic economic economical ecstatic edematous
  edentulous edged edgy edifying educated educational effective efficacious efficient effortless egocentric eight
  eighteen eighteenth eighth eighty elaborate elapsed elastic elder elderly eldest elected electoral electric electrical
  electrifying electromagnetic electronic electrostatic elegant elemental elementary elevated eleven eleventh elfin
  eligible elongated eloquent else elusive emaciated emancipated embarrassed embarrassing embedded emblematic embodied
  emboldened embowered emergent emerging emeritus eminent emitting emotional emphatic emphysematous empirical employed
  empty emulsified enabling enameled enchained enchanted endearing endless endothelial endowed enduring energetic
  enervating enforceable enforced engaged english engraved engrossed engrossing enigmatic enjoyable enlarged enlightened
  enormous enraged enrolled ensuing entangled enterprising entertaining enthusiastic entire entitled enveloping envious
  environmental enwrapped enzymatic eosinophilic ephemeral epic epidemic epileptic epiphyseal epistolatory equal
  equipotent equipped equitable equivocal erect ergotropic eroded erotic erratic erroneous ersatz erudite erythroid
  escaped esoteric essential established esthetic estimated estranged estranging eternal ethereal ethical ethnic
  etymological eugenic euphoric eurasian european evacuated evaluative evangelical evasive eventual everlasting every
  everyday evident evidential evil evolutionary exact exaggerated exalted exasperated exasperating excellent exceptional
  excess excessive excitatory excited exciting exclusive excruciating exempt exhausted exhausting exhaustive
  exhilarating existent existential existing exotic expanded expanding expectable expectant expected expedient
  expendable expended expensive experienced experiential experimental explanatory explicit exploding exploratory
  explosive exposed expository expressed expressible expressionistic expressionless expressive expropriated exquisite
  extant extended extensive exterior external extinguished extra extralegal extramarital extraneous extraordinary
  extrapolated extraterrestrial extravagant extreme exuberant exultant eyed eyelike fabled fabulous faced facetious
  facilitatory factual faded faery faint fair fairy faithful fake fallen falling fallow false faltering famed familiar
  famous fanciful fantastic faraway farther fascinated fascinating fascist fashionable fast fastened fastidious fat
  fatal fateful fatigued fattening fatty favorable favored fearful fearless feasible feathered featured featureless
  fecund federal feeble feline felt female feminine ferocious ferromagnetic fertile fertilized fervent festering festive
  fetching fetid feudal feverish few fewer fibrocalcific fictional fictive fiendish fierce fiery fifteen fifteenth fifth
  fiftieth fifty figurative filled filmed filthy final financed financial fine finest fingered finicky finished finite
  firm first firsthand fiscal fitting five fixed flailing flaming flaring flashing flashy flat flattened flawless
  flecked fledgling fleeing fleet fleeting fleshy flexible flimsy floating flooded floral florentine florid flourishing
  flowing fluent fluffy fluorescent flushed fluttering flying foamy focal folded folksy follicular following fond
  foolhardy fooling foolish foolproof footloose foppish forbidden forced forceful forceless foregoing foreign foremost
  forensic foreseeable forgetful forgotten forked forlorn formal formalized formed former formidable forthright
  fortified fortunate forty foul fouled four fourfold fourteen fourteenth fourth fractional fragile fragmentary
  fragmented fragrant frail framed frank frantic frayed free freed freehand freelance freewheeling freezing french
  frenzied frequent fresh freudian friable fried friendly frightened frightening frightful frigid fringed frivolous
  frontal frostbitten frothing frowzled frozen fruitful fruitless frustrated frustrating fueled fugal full fumbling
  functional fundamental fundamentalist fungal funny furious furnished furry further furtive fusiform fussy futile
  fuzzed fuzzy gabbling gaelic gainful gallant galling galloping galvanic gaping garbed garbled gaseous gastrointestinal
  gathered gauche gaudy gaunt gauntleted gay general generalized generous genetic genial gentile gentle gentlemanly
  genuine geographic geographical geological geometric geometrical german germinal gerundial gesticulating ghastly
  ghostlike ghostly giant gibelike gifted gigantic gilded gilt gingerly girlish given glad glamorous glaring glassless
  glassy glazed gleaming gleeful glinting glistening glittering global glomerular gloomy glorified glorious
  glottochronological gloved glowering glowing glued glum goddam goddamn goddamned godforsaken godless godlike going
  golden gone good gorgeous gory gossamer governing governmental gowned graceful gracious graded gradual graduated
  grammatic grammatical grand grandiose granted granular granulocytic graphic graphical grassroots grateful gratified
  gratifying gratuitous grave gravel gravid gravitational gray grayed greasy great greater greatest grecian greedy greek
  green greening gregarious grey grievous grim grimy gritty grizzled groggy groomed grooved gross grotesque groundless
  growing grown gruesome gruff grunting guatemalan gubernatorial guerrilla guided guileless guilty gullible gummy
  guttural gymnastic habitable habitual hackneyed haggard haired hairless hairy half halfway hallowed halted handicapped
  handled handless handmade handsome handwoven handwritten handy hapless happy harassed hard hardened hardworking hardy
  harmful harmless harmonic harmonious harsh hasty hated hateful hatless haughty haunted haunting hazel hazy headed
  headless headstrong healing healthful healthy heard hearted heartening hearty heated heavenly heaving heavy
  heavyweight hebephrenic hebraic hebrew hectic heedless hefty hegelian held hellenic helpful helpless hemispherical
  hemolytic henpecked heraldic herculean hermetic heroic hesitating heterogeneous heterozygous hidden hideous high
  higher highest hijacking hilar hilarious hired historic historical hitless hoarse hollow homegrown homely homemade
  homeric homesick homicidal homogeneous homosexual homozygous honest honorable honored hooked hopeful hopeless
  horizontal horrible horrid horrified horrifying hospitable hostile hot hourly howling hoydenish huddled hued huge
  human humane humanist humanistic humanitarian humble humiliating humorous hundred hung hungarian hungry hunted hurling
  hurried hurrying husky hyaline hydrophilic hydrophobic hydrous hyperbolic hyperemic hyperfine hypertrophied hyphenated
  hypoactive hypophyseal hypophysectomised hypothalamic hypothetical hysterical iced icy ideal idealized identical
  identifiable identified idiomatic idiosyncratic idiotic idle idolized idyllic ignorant ill illegal illegitimate
  illicit illiterate illuminating illusionary illusory illustrated illustrative illustrious imaginary imaginative
  imagined imbued imitative immaculate immaterial immature immediate immense imminent immoral immortal impacted impaired
  impartial impassable impassioned impatient impeccable impelled impending imperative imperfect imperial imperious
  impersonal impervious impetuous impious implacable implicated implicit implied implike imploring important imposing
  impossible impotent impractical imprecise impregnable impressionist impressive improbable impromptu improved
  improvised impudent inaccurate inactive inadequate inadvisable inane inanimate inappropriate inaudible inaugural
  inboard incalculable incandescent incapable incarnate incensed incertain incessant incidental incisive inclined
  inclusive incoherent incoming incompatible incomplete incomprehensible inconceivable inconsequential inconsiderable
  inconsistent inconvenient incorrect increased increasing incredible incurable indebted indecent indefatigable
  indefensible indefinable indefinite indelible indelicate independent indescribable indeterminate indifferent indignant
  indirect indiscriminate indispensable indistinct indistinguishable individual individualistic individualized indolent
  indoor indubitable induced indulgent industrial industrious ineffable ineligible inept inert inescapable inevitable
  inexcusable inexhaustible inexorable inexpensive inexperienced inexplicable inexpressible inextricable infallible
  infamous infantile infected infectious infective inferential inferior infernal infertile infested infinite infirm
  inflamed inflammatory inflated inflected inflexible influent influential informal informed infrared infrequent
  infuriating ingenious inglorious inhabited inherent inhibited inhibitory inhospitable inhuman inhumane initial injured
  innate inner innocent innumerable inoperable inorganic inquiring inquisitive insane inscribed inscrutable insensitive
  inseparable insignificant insistent insolent insoluble inspirational inspired inspiring instantaneous instinctive
  institutional institutionalized instructional instructive instrumental insubstantial insufficient insulting
  insuperable insured insurmountable intact integral integrated intellectual intelligent intelligible intended intense
  intensifying intensive intent intentional inter interchangeable intercontinental interdepartmental interdependent
  interested interesting interfaith interfering interim interlobular interlocking intermediate intermeshed interminable
  intermittent intermolecular internal international interpersonal interpretable interpretative interrelated
  intersecting interspecies interstate interstellar interstitial intertwined interwoven intimal intimate intolerable
  intra intractable intradepartmental intrapulmonary intricate intrinsic introductory introjected introspective
  intrusive intuitive invaluable invariable invariant inventive inverse inverted investigative inveterate invincible
  inviolate invisible inviting involuntary involved invulnerable inward iodinated iodinating ionic ionized irish irksome
  ironic ironical ironlike ironshod irrational irreconcilable irreducible irregular irrelevant irremediable irreparable
  irresistible irresolute irresponsible irreversible irrevocable irritable irritating ish isolated isolationist
  isothermal isotonic isotopic isotropic italian jacksonian jaded jagged jammed jangling japanese jarring jaunty jazzy
  jealous jeffersonian jerking jerky jetting jeweled jewish jingling jocose jocular joined joint jolly jolted jouncing
  jovial joyous jubilant judicial juicy jumbled jumpy jungian junior jutting juvenile keen keyed khaki kidnaped killable
  kindled kindly kindred kinesthetic kinetic kittenish kneeling knifelike knightly knotted knotty knowing knowledgeable
  known korean kosher labeled labile laborsaving laced lacking lactating lacy laden ladened ladylike laid lamblike
  landlocked landscaped languid lanky lao lapsed large larger largest larval lashing last lasting latched late latent
  latest latter lavender lavish lawless lax lazy leaded leaden leading leaning leaping learned leathered leavened led
  leering left legal legendary legged leggy legislative legitimate lengthening lengthy lessened lesser lethal
  levelheaded lewd lexical lexicostatistic liable liberal liberated licensed licked lifeless lifelike lifelong lifted
  lighted lighthearted lightweight likely limited limiting limitless limp linear lined lingering lingual linguistic
  lipped liquid listed listening listless lit literal literary literate lithe littered little livable lively livid
  living loaded loathsome lobular local located locked lofty logical logistic lone lonely long longhand longstanding
  looking loose looted lordly lost loud lousy lovely loving low lower lowered lowering lowly loyal lucid lucky ludicrous
  lugubrious lukewarm lumbar luminescent luminous lumpish lunar lunatic lurid lurking luscious lush lusty luxurious
  lyrical macabre machinelike macromolecular mad maddened maddening made magic magical magnetic magnificent magnified
  maimed main maintained majestic major makeshift maladroit male malformed malign malposed mammalian mammoth mandatory
  mangled maniacal manic maniclike manned mantic manufactured many marbleized marching marginal marine marital marked
  marketable maroon married martial martian marvelous marxist masculine massive masted masterly matched matching
  maternal mathematical matted mature mauve maximal maximum meager meandering meaningful meaningless measurable measured
  meaty mechanical mechanistic mechanized meddling median medical medieval meditative meek megakaryocytic melancholy
  melodic melodious melodramatic melting memorable menacing mendacious menial mental merciful merciless mercurial mere
  meritorious merry mesenteric messy metabolic metallic metaphysical meteoritic meteorological methodical methodist
  metropolitan microbial micrometeoritic microscopic microsomal mid middle midway midweek midwestern mighty migratory
  mild militant military million mimetic mincing minded mindful mindless mineralized minimal minimized minimum
  ministerial minoan minor miraculous misbranded miscellaneous mischievous miserable misguided misleading misplaced
  misrelated missing mistaken misty misused mitral mixed mobile moblike mocking modal modeled moderate modern modernized
  modest modified moist molal molecular molten momentary momentous monastic monaural monkish mononuclear monophonic
  monotone monotonous monstrous monthly monumental moonlit moral moralistic more moroccan morose morphemic morphologic
  morphophonemic mortal motional motionless motivated motivating mottled mountainous mounted mournful mousy moving much
  muddied muddleheaded muddy muffled multi multidimensional multilateral multiple multiplied multitudinous mum mundane
  municipal murdered murky muscular musical mustached mutational mute muted muttering mutual mycenaean myeloid
  myocardial myriad mysterious mystic mystical mythic mythological nagging naive naked named nameless napoleonic narrow
  narrowed nasal nascent nasty natal national nationalistic nationwide native natural naturalized nauseated nautical
  naval nazi neanderthal near nearby nearer nearest nearsighted neat nebulous necessary necrotic needed needless
  negative neglected negligent negligible negroid neighboring neo neocortical neoliberal nerveless nervous net netlike
  nettlesome neurological neuromuscular neuronal neuropsychiatric neurotic neutral neutralized new newborn newest
  newtonian next nibbed nice nighted nightmarish nihilistic nilpotent nimble nine nineteen nineteenth ninety ninth noble
  nociceptive nocturnal nodular noisy nominal non nonassertive nonchalant nonchurchgoing noncommissioned noncompetitive
  nondescript nonenzymatic nonequivalent nonexistent nonfunctional nonionic nonlinguistic nonmetallic nonobservant
  nonparticulate nonpartisan nonparty nonpolitical nonproductive nonresident nonspecific nonverbal nonvolatile normal
  northerly northern nosed nostalgic notable noted noteworthy noticeable notorious nourished nubile nuclear nude null
  numb numbing numerical numerous numinous nutrient nutritional nutritive oaken obdurate obedient objectionable
  obligated obligational obliged oblique obliterating oblivious obnoxious obscene obscure obsequious observable
  observant observational observed obsessed obsolescent obtainable obvious occasional occipital occluded occlusive
  occupational occupied ocular odd odious offbeat offensive ohmic oiled oily okay old older oldest oleophilic oleophobic
  olive olympic ominous omniscient oncoming one onetime onshore onward opalescent opaque open opened opening openmouthed
  operatic operating operational operative opinionated opportunistic opposed opposing opposite oppressed optical optimal
  optimistic optimum opulent oral orange oratorical orbital orchestral ordered orderly ordinary organic organizational
  organized oriental oriented original ornamented ornate ornery orthodox orthographic orthopedic osseous ostentatious
  other outclassed outdated outdoor outer outgoing outlined outlying outmoded outraged outrageous outside outspoken
  outstanding outward oval over overactive overall overbearing overconfident overcurious overdone overgrown overhand
  overhanging overhead overheated overlapping overloaded overlooked overnight overpriced overprotective overriding
  oversimplified oversized overt overturned overvaliant overweight overwhelmed overwhelming owing own owned oxidised
  packed padded paid painful painless painted paired pale paleocortical paling pallid palpable pampered panicked
  panoramic panting papal papery papillary paradoxical parallel paramagnetic parametric paramount paranoid
  parasympathetic parched pardonable parental parisian parked parliamentary parochial parrotlike parted partial
  particular particularistic particulate partisan passionate passive past pasted pastel pastelike pastoral pasty patched
  paternalistic pathetic pathless pathogenic pathologic pathological patriarchal patriotic patristic patronizing paved
  payable peaceable peaceful peaked peaky pearly peculiar pedagogical pedantic peeling peevish pelvic penciled pending
  penetrating pensive penultimate peopled peptizing perambulating perceived perceptible perceptive perceptual perched
  percussive peremptory perennial perfect perfumed perfunctory perilous periodic peripheral perky permanent permeated
  perpetual perplexed perplexing persistent personal personalized perspiring persuasive pert pertinent pervading
  pervasive perverse pessimistic pestered pestering pestilential petite petticoated pharmaceutical pharmacological
  philanthropic philharmonic philological philosophic philosophical phonemic phonetic phonic phonologic phony
  phosphorescent photographic physical physicochemical physiologic physiological pianistic pictorial pictured
  picturesque piezoelectric pigheaded pilot pinched pink piratical pitched piteous pithy pitiable pitiful pitiless
  pitying placating placid plagued plain planar planetary planned planted plastered plastic platitudinous platonic
  plausible playable played playful pleading pleasant pleased pleasing plentiful pleural pliant plodding plump plumping
  pluralistic plush poetic poignant pointed pointing poised polar polemical polished polite politic political polluted
  polycrystalline polytonal pomaded pompous ponderous poor popular populated populous porous portable portentous
  positive positivist possessed possessive possible posterior posthumous postponed postwar potent potential powdered
  powdery powered powerful powerless practicable practical practiced practicing practised pragmatic prattling pre
  prearranged precarious precast preceding precious precise precocious preconceived precooked precooled predetermined
  predictable predicted predictive predigested predisposed preeminent preexistent preferable preferential preferred
  pregnant prehistoric prejudiced prejudicial preliminary preliterate premium premonitory preoccupied prepackaged
  preparative preparatory prepared prepositional preposterous prepubescent prepupal prescribed present presentable
  presentational preserved presidential pressing presto presumed pretended pretrial pretty prevailing prevalent
  preventive previous prewar priced priceless prickling prickly primary prime primed primeval primitive principal
  printable printed prior private privileged prizewinning pro probable procedural processed proclaimed procreative
  prodigal prodigious produced productive profane professional proficient profitable profound profuse progressive
  projected prolific prolonged prominent promised promising promotional prone pronounced propagandistic proper prophetic
  propitious proportional proportionate proposed prosodic prospective prosperous prostrate protecting protective
  proteolytic protestant protesting proto protogeometric prototypical proud proved proverbial providential provincial
  provisional provocative proximal proximate prurient pseudo psychiatric psychic psychical psychological psychopathic
  psychopharmacological psychotherapeutic psychotic pubescent public publicized published puckered puckish puffed pulled
  pulmonary pulsating pulsed pulseless pulsing pulverized punctured pungent punishable punitive puny puppyish pure
  purified purple purposeful pursuant pursued pursuing pushing puzzled puzzling pyknotic quaint quaking qualified
  qualitative quantitative quarrelsome quarterly quasi quavering queer querulous questionable quick quicksilver
  quiescent quiet quilted quivering quixotic racial racy radial radiant radical radioactive raftered ragged raised
  raising rallying rampant random ranging rangy ranked raped rapid rare rarified rasping ratable rational rationed
  raucous raving raw reactionary readable ready real realistic reasonable reassured reassuring rebelling rebellious
  reborn rebuilt receding recent receptive reciprocal reckless reclaimed reclining recognizable recognized recommended
  reconciling reconstructed recorded recoverable recreational rectangular recurrent red reddish redheaded redoubled
  redoubtable reduced redundant reeking refined reflective reformed refractory refreshed refreshing refrigerated regal
  regardant regarding regenerating regimental regional regular regulated regulatory rejected related relative
  relativistic relaxed relaxing released relentless relevant reliable relieved religious reluctant remaining remarkable
  remedial remembered remorseful remorseless remote removed remunerative rending renewed renewing repaired repayable
  repeated repentant repetitious repetitive reported reposeful reprehensible representational repressed repressive
  reproducible republican repulsive reputable reputed required researchable resentful residential residual resiny
  resistant resistive resolute resolved resonant resounding respectable respected respectful respective respiratory
  resplendent responsible restive restless restrained restricted restricting restrictive resublimed resultant resulting
  retained retaliatory retarded retentive reticulate retinal retired retiring retreating retrogressive revealing revered
  reversible revised revolutionary rewarding rhythmic rhythmical rich rickety ridden riddled ridiculous righteous
  rightful rigid rigorous rimless riotous ripe ripping rising risky rival roasted robust rocklike rocky roiling rolling
  roman romantic rosy rotary rotated rotating rotten rotting rough roughhewn round roundabout rounded rousing rousseauan
  rowdy royal rubberized rubberlike rubbery rudderless ruddy rude rudimentary ruffled rugged ruined ruinous ruled
  rumanian runaway running rural russian rusted rustic rusty ruthless rutted sacred sad sadistic safe sagacious sagging
  said salable salacious salient salivary sallow salty salubrious salutary same sanctified sandy sane sanguineous
  sapphire sarcastic sarcolemmal sardonic satanic satiric satirical satisfactory satisfied satisfying saturated savage
  saved savory scaled scalloped scampering scandinavian scant scanty scarce scarecrowish scared scarred scathing
  scattered scavenging scenic scented scheduled schematic schizophrenic scholarly scholastic schoolgirlish scientific
  sclerotic scolding scorched scorching scoreless scornful scoured scraggly scrambled scratched scratching scratchy
  scrawled scrawny screaming screeching screechy scriptural sculptural sculptured scurrying seafaring searching seasonal
  seated secluded second secondary secondhand secret sectioned secular secularized secured sedate sedentary seductive
  seeking seeming seen seeping seething segmental segregated seismic selected selective selfish semantic semi
  semiempirical semiliterate semiprecious semipublic semiskilled senatorial senile senior sensational senseless sensible
  sensitive sensory sensual sensuous sentient sentimental separable separate separated septic sequential serene serial
  serious serological serviceable servile settled seven seventeen seventeenth seventh seventy several severe sexual sexy
  shabby shackled shaded shadowed shadowy shaggy shaken shaking shaky shallow shameful shaped shapeless shapely shared
  sharp shattered shattering shaved shaven sheeplike sheer sheltered shielded shifting shimmering shining shiny
  shipshape shivering shivery shocked shocking shod short shortened shortsighted shouldered showy shrewd shrewish
  shrieked shrill shrilling shriveled shuddering shut shy sicilian sick sickish sickly sidelong signed significant
  silenced silent silky silly silver silvery similar simple simplex simplified simplistic simulated simultaneous sincere
  sinewy sinful single singular sinister sintered sinuous sinusoidal situated six sixteen sixteenth sixth sixty sizable
  sized sizzling skeletal skeptical skilled skillful skinny slack slanted slanting slashed slashing sleek sleeping
  sleepy slender slick sliding slight slightest slim slippered slippery slipping slivery sloping sloppy slovenly slow
  sluggish sluicing slurred sly small smaller smallest smallish smart smashed smeared smiling smitten smoldering smooth
  smothered smothering smudged smug snappy snobbish snug snuggled soaked soaking soaring sober sobering social socialist
  socialistic socialized societal socioeconomic sociological sodden soft softened softening soiled solar sole soled
  solemn solid solitary soluble solved somatic somber sombre some somnolent sonorous sooty sophisticated sopping sorbed
  sordid sore sorrel sorrowful sorry sought sounding soundproof sourdough southbound southeastern southern sovereign
  soviet spaced spacious sparkling sparse spasmodic spatial special specialized specific specified speckled spectacular
  spectral specular speculative speedy spellbinding spellbound spherical spic spidery spiked spineless spirited
  spiritual spiteful splashed splattered splendid splintered splintery splitting spluttering spoiled spoken spongy
  spontaneous sporadic sporting spotless sprawled sprawling spreading sprightly squalling squared squashed squeaky
  stabbed stabilized stabilizing stable staccato stacked staggering stagnant stained stale stalked stalking staminate
  stammering standard standardized standing stark starting startled startling starved starving stately statesmanlike
  static statistical statutory staunch steadied steady stealthy steamed steaming steep stellar stemmed stentorian
  stepwise stereophonic stereotyped sterile sterling stern sternal sticking sticky stiff stiffened stilted stimulating
  stinging stinking stocky stoic stoical stolid stooped storied stormy stout straggling straight straightforward
  strained straining straitlaced stranded strange strangled strategic stratified streaked streaming streamlined
  strenuous stressed stretched stretching strewn stricken strict striking stringy striped strong structural structured
  struggling strung stubborn studded studious stuffed stuffy stumbling stung stunned stunning stupefying stupendous
  stupid sturdy stylistic stylized suave subconscious subdued subgross subhuman subjective sublime subliterary submerged
  submissive subordinator subsequent subservient subsidized substantial substantive subsurface subtle suburban
  suburbanized succeeding successful successive such sudden sufficient suffocating suffused suggested suggestive
  suitable suited sullen sultry sumptuous sunbaked sunburnt sundry sung sunken sunny sunshiny sunstruck suntanned super
  superb supercilious superficial superimposed superior superlative supernatant supernatural supersonic superstitious
  supine supplemental supplementary supporting supportive supposed supreme sure surfeited surging surly surmounted
  surplus surprised surprising surrounded surrounding surviving susceptible suspended suspicious swaggering swallowed
  swamped swarming swart swarthy swaybacked swaying sweating sweaty swedish sweeping sweet swelled sweltering swift
  swinging swingy swirling swishing swiss swollen sworn symbolic symmetric symmetrical sympathetic symphonic symptomatic
  synchronous synergistic synonymous syntactic synthetic syrian syrupy systematic taboo tactile tactual tagged tailored
  taken talented talismanic talkative talky tall tame tangential tangible tangled tanned tantalizing taped tapered
  tapering tart tasteful tattered taunting taut tawdry tawny taxable taxing taxpaying technical technological tedious
  teen teenage teensy telegraphic telling telltale temporal temporary ten tenable tender tenebrous tensional tensionless
  tentative tenth tenuous tepid terminal terrestrial terrible terrific terrified terrifying territorial terse tested
  teutonic textured theatrical theistic thematic theological theoretical therapeutic thermal thermodynamic
  thermogravimetric thermometric thermostated thick thickened thickening thickspread thieving thin third thirsty
  thirteen thirteenth thirtieth thirty thoriated thorough thoroughgoing thoughtful thoughtless thousand threadbare
  threatened threatening three thrifty thrillful thrilling thriving throbbing thrombosed thronged thudding thundering
  thunderous thyroidal thyrotoxic tibetan tied tight tightened tiled tilled tilted timbered timed timely timeworn timid
  tingling tinsel tinted tiny tipped tipsy tired tireless tiresome tiring titanic titillating titled tittering toiling
  tokenish tolerable tolerant tonal toned tongued topical topnotch topographical topped toppling tormented torn torpid
  tortuous tortured torturing total totalistic totalitarian totemic tottering touched touching tough touring tousled
  toxic traceable traditional tragic tragicomic trained traitorous tramping trampled trampling tranquil trans
  transcendent transcendental transcultural transformed transitional translucent transmissible transmitted transparent
  transpiring transplantable transverse trapped traveled traveling treacherous treasured treated treble trembling
  tremendous triangular tribal trichrome tricolor trigonal trite triumphant trivial trophotropic tropical troubled
  troublesome truculent true trusted trustworthy truthful trying tubular tumbling tumultuous tuned tuneful turbulent
  turkish turned tuxedoed tweedy twelfth twelve twentieth twenty twin twinkling twisted twisting two twofold twoscore
  typical typographic ubiquitous ugly ulcerated ultimate ultra ultramodern ultrasonic ultraviolet unabated unable
  unacceptable unaccompanied unaccountable unachievable unadjusted unaffected unafraid unaided unalterable unambiguous
  unanimous unanswered unarmed unasked unassisted unasterisked unattached unattractive unauthentic unauthorized
  unavailable unavailing unavoidable unaware unbearable unbelievable unbidden unborn unbounded unbreakable unbroken
  unbuttoned uncanny uncaused uncertain uncertified unchangeable unchanged uncharged uncheckable unclaimed unclean
  unclouded uncombable uncomfortable uncommon uncompromising unconcerned unconditional unconditioned unconnected
  unconquerable unconquered unconscious unconstitutional uncontrollable unconventional unconvincing uncooperative
  uncousinly uncritical undamaged undaunted undeclared undeniable undepicted under undercover underdeveloped
  undereducated underground underhanded underlying underprivileged undersea understandable understood underwater
  underway undesirable undeveloped undifferentiated undigested undiluted undiminished undisguised undisputed undisturbed
  undone undrinkable undue uneasy uneconomical unemployed unending unendurable unenthusiastic unerring uneven unexpected
  unexplainable unexplained unexplored unfair unfaithful unfaltering unfamiliar unfastened unfavorable unfertile
  unfertilized unfettered unfit unfitting unfixed unforeseen unforgettable unfortunate unfrosted unfrozen ungainly
  ungodly ungrateful unguided unhappy unhealthy unheated unheeded unheeding unholy unhurried unhurt unified uniformed
  unilateral unimaginable unimaginative unimpaired unimpassioned unimpeachable unimportant unimposing unimpressed
  unimpressive unimproved uninitiated uninjectable unintelligent unintended uninterrupted uninvited uninvolved unique
  united univalent universal universalistic unjust unkind unknown unlawful unlike unlikely unlimited unlined unliterary
  unloaded unlocked unlovely unlucky unmalicious unmarried unmated unmeritorious unmistakable unmixed unmolested unmoved
  unnatural unnecessary unneeded unnoticed unnourished unnumbered unobtainable unoccupied unofficial unopposed
  unorthodox unpaid unpaintable unpaired unparalleled unpatriotic unpaved unperformed unpicturesque unpleasant unplowed
  unplumbed unpopular unprecedented unpredictable unpremeditated unprepared unpretentious unproblematic unprocurable
  unpromising unprotected unprotesting unpublished unpunished unqualified unready unreal unrealistic unreasoning
  unrecognizable unrecognized unreconstructed unredeemed unreeling unreflective unregretting unrelated unreleased
  unreliable unremarkable unrequited unresponsive unrestricted unrevealing unruly unsaid unsatisfactory unsaturated
  unscathed unscientific unscrupulous unseeing unseen unselfconscious unselfish unservile unsettled unshakable
  unsharpened unshaved unshaven unshielded unsigned unsloped unsmiling unsold unsolved unspeakable unspoken unstable
  unstained unstilted unstressed unstructured unstrung unsuccessful unsuitable unsuited unsung unsympathetic untellable
  untenable untested unthematic unthinking untold untouched untoward untraditional untrammeled untried untrue unused
  unusual unvarying unventilated unwanted unwarranted unwavering unwed unwelcome unwilling unwise unwitting unwomanly
  unworn unworthy unwrinkled unwritten upbeat upcoming upland uplifted upper uppermost upraised upright urban urbanized
  urgent urinary usable useable used useful useless usual utilitarian utmost utopian vacant vacuolated vague vain
  valiant valid valuable valued valueless vanished vanishing variable variant varied variegated various varying vascular
  vast vehement veiled veined velvety venerable verbal veridical veritable vermilion vernal versatile vertebral vertical
  vesicular veteran veterinary viable vibrant vibrionic vicarious vicious victorian viennese vigorous vile villainous
  vindictive violent virile virtual virtuoso virtuous virulent visceral viscoelastic viselike visible visiting visored
  visual vital vivacious vivid vocal vocalic vocational vociferous voiced void volatile voltaic volumetric voluminous
  voluntary voluptuous votive vulgar vulnerable vulpine wacky wailful wainscoted waiting wakeful walking walled
  walloping wan wandering warlike warm warmed warming warped wary washed wasted wasteful watchful waterproof watery
  waving wavy waxed waxen waxlike wayward weak weakened wealthy wearied wearisome weary wearying wee weekly weeping
  weighted weird welcoming westerly western wet wheezing whining whipping whirling whiskered white whitewashed whole
  wholesome wicked wide widespread widowed wifely wild willful willing wilsonian wily windblown winding windy winless
  winning wintry wired wiry wise withered withering witty wobbling wobbly woeful wolflike wonderful wonderworking
  wondrous wooded wooden woolen woolly wordy workable working workmanlike worldly worldwide worn worried worse
  worshiping worst worth worthless worthwhile worthy wounded woven wraithlike wrapped wrathful wreathed wrenching
  wretched wrinkled writhed writhing written wrong wry yankee yawning yearly yelled yelling yellow yielding yonder young
  younger youngish youthful zero zodiacal
